import { edit, editJson, testRule } from '../../testing/rule-tester.ts';
import { numberOrString } from './number-or-string.ts';

testRule(numberOrString, {
  noise: {
    'a port': edit('acme_box', 'port', '8080', 8080),
  },
  real: {
    'another spelling': edit('acme_box', 'port', '08080', 8080),
    'in a pattern': editJson('aws_cloudwatch_event_rule', 'event_pattern', { status: [500] }, { status: ['500'] }),
  },
});
