import { edit, testRule } from '../../testing/rule-tester.ts';
import { expressionSpacing } from './expression-spacing.ts';

const math = (before, after) =>
  edit(
    'aws_cloudwatch_metric_alarm',
    'metric_query',
    [{ id: 'e', expression: before }],
    [{ id: 'e', expression: after }],
  );
const template = (before, after) =>
  edit('aws_cloudwatch_event_target', 'input_transformer', [{ input_template: before }], [{ input_template: after }]);

testRule(expressionSpacing, {
  noise: {
    'metric math': math('100*(m1/m2)', '100 * (m1 / m2)'),
    'a schema': edit('aws_appsync_graphql_api', 'schema', 'type Query { a: Int }', 'type Query {\n  a: Int\n}\n'),
    'a template': template('{"a":<a>}', '{ "a": <a> }'),
  },
  real: {
    'operands that change places': math('m1/m2', 'm2 / m1'),
    'quoted text': template('{"a":"x <a>"}', '{"a":"x  <a>"}'),
    'a field that joins a comment': edit(
      'aws_appsync_graphql_api',
      'schema',
      'type Query { # old\n a: Int\n}',
      'type Query { # old a: Int\n}',
    ),
    'plain text': template('x <a>', 'x  <a>'),
  },
});
