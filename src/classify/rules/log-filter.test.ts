import { edit, testRule } from '../../testing/rule-tester.ts';
import { logFilter } from './log-filter.ts';

const pattern = (before, after) => edit('aws_cloudwatch_log_metric_filter', 'pattern', before, after);

testRule(logFilter, {
  noise: {
    'a JSON condition': pattern('{ ($.a = "x") && ($.b > 1) }', '{($.b>1)&&($.a="x")}'),
    'fields in brackets': pattern('[ip, user, status = 5*]', '[ip,user,status=5*]'),
    alternatives: pattern('?ERROR ?WARN', '?"WARN" ?ERROR'),
  },
  real: {
    'quoted text': pattern('{ $.a = "an error" }', '{ $.a = "anerror" }'),
    'a phrase against its words': pattern('"timed out"', 'timed out'),
    'a term made optional': pattern('ERROR WARN', '?ERROR ?WARN'),
    'the order of fields': pattern('[ip, user]', '[user, ip]'),
    'a regular expression': pattern('{ $.a = %x (y)% }', '{ $.a = %x(y)% }'),
    'plain terms': pattern('a = b', 'a=b'),
    case: pattern('ERROR', 'error'),
  },
});
