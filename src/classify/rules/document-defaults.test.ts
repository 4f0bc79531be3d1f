import { editJson, testRule } from '../../testing/rule-tester.ts';
import { documentDefaults } from './document-defaults.ts';

const state = (before, after) =>
  editJson('aws_sfn_state_machine', 'definition', { States: { A: before } }, { States: { A: after } });
const widget = (before, after) =>
  editJson('aws_cloudwatch_dashboard', 'dashboard_body', { widgets: [before] }, { widgets: [after] });

testRule(documentDefaults, {
  noise: {
    'the whole input': state({ Type: 'Pass' }, { Type: 'Pass', InputPath: '$' }),
    'a width': widget({ type: 'text', width: 6 }, { type: 'text' }),
  },
  real: {
    'a discarded result': state({ ResultPath: null }, { ResultPath: '$' }),
    "a task's own parameter": state({ Parameters: { a: 1 } }, { Parameters: { a: 1, InputPath: '$' } }),
    'another width': widget({ type: 'text', width: 12 }, { type: 'text' }),
    'a policy that gains variables': editJson(
      'aws_iam_policy',
      'policy',
      { Statement: [] },
      { Version: '2012-10-17', Statement: [] },
    ),
  },
});
