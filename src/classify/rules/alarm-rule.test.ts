import { edit, testRule } from '../../testing/rule-tester.ts';
import { alarmRule } from './alarm-rule.ts';

const rule = (before, after) => edit('aws_cloudwatch_composite_alarm', 'alarm_rule', before, after);

testRule(alarmRule, {
  noise: {
    'line breaks': rule('ALARM(a) OR ALARM(b)', 'ALARM(a) OR\nALARM(b)\n'),
    'quotes and order': rule('ALARM(a) AND NOT OK(b)', 'NOT OK("b") AND ALARM("a")'),
  },
  real: {
    'another connective': rule('ALARM(a) OR ALARM(b)', 'ALARM(a) AND ALARM(b)'),
    'a negation that moves': rule('NOT ALARM(a) AND ALARM(b)', 'NOT ALARM(b) AND ALARM(a)'),
    'mixed connectives': rule('OK(a) OR OK(b) AND OK(c)', 'OK(c) OR OK(b) AND OK(a)'),
  },
});
