import { editJson, testRule } from '../../testing/rule-tester.ts';
import { stateMachine } from './state-machine.ts';

const change = (before, after) =>
  editJson('aws_sfn_state_machine', 'definition', { States: { S: before } }, { States: { S: after } });

testRule(stateMachine, {
  noise: {
    errors: change({ Retry: [{ ErrorEquals: ['A', 'B'] }] }, { Retry: [{ ErrorEquals: ['B', 'A'], MaxAttempts: 3 }] }),
    'a default inside a branch': editJson(
      'aws_sfn_state_machine',
      'definition',
      { States: { a: { Branches: [{ States: { b: { Retry: [{ MaxAttempts: 3 }] } } }] } } },
      { States: { a: { Branches: [{ States: { b: { Retry: [{}] } } }] } } },
    ),
  },
  real: {
    choices: change({ Choices: [{ Next: 'A' }, { Next: 'B' }] }, { Choices: [{ Next: 'B' }, { Next: 'A' }] }),
    'no retries': change({ Retry: [{ ErrorEquals: ['A'] }] }, { Retry: [{ ErrorEquals: ['A'], MaxAttempts: 0 }] }),
  },
});
