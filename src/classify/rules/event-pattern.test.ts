import { editJson, testRule } from '../../testing/rule-tester.ts';
import { eventPattern } from './event-pattern.ts';

const change = (before, after) => editJson('aws_cloudwatch_event_rule', 'event_pattern', before, after);

testRule(eventPattern, {
  noise: {
    'one exception, listed or not': editJson(
      'aws_cloudwatch_event_rule',
      'event_pattern',
      { a: [{ 'anything-but': 'x' }] },
      { a: [{ 'anything-but': ['x'] }] },
    ),
    alternatives: change({ state: ['a', 'b'] }, { state: ['b', 'a', 'a'] }),
  },
  real: {
    'a numeric range': change({ n: [{ numeric: ['>', 0, '<', 5] }] }, { n: [{ numeric: ['<', 0, '>', 5] }] }),
  },
});
