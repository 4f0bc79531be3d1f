import { edit, testRule } from '../../testing/rule-tester.ts';
import { expressionSpacing } from './expression-spacing.ts';

const pattern = (before, after) => edit('aws_cloudwatch_log_metric_filter', 'pattern', before, after);
const schema = (before, after) => edit('aws_appsync_graphql_api', 'schema', before, after);

testRule(expressionSpacing, {
  noise: {
    'a log filter': pattern('{ ($.level = "error") && $.code >= 500 }', '{($.level="error")&&$.code>=500}'),
    'a schema': schema('type Query { a: [Int!] }', 'type Query {\n  a:[Int!]\n}\n'),
  },
  real: {
    'quoted text': pattern('{ $.a = "x = y" }', '{ $.a = "x=y" }'),
    'a regular expression': pattern('{ $.a = %x (y)% }', '{ $.a = %x(y)% }'),
    'plain terms': pattern('a = b', 'a=b'),
    'a field that joins a comment': schema('type Query { # old\n a: Int\n}', 'type Query { # old a: Int\n}'),
  },
});
