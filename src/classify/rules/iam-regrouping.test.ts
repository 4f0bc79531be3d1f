import { editJson, testRule } from '../../testing/rule-tester.ts';
import { iamRegrouping } from './iam-regrouping.ts';

const policy = (before, after) => editJson('aws_iam_policy', 'policy', { Statement: before }, { Statement: after });
const allow = (Action, Resource) => ({ Effect: 'Allow', Action, Resource });
const allowAllBut = (NotAction) => ({ Effect: 'Allow', NotAction, Resource: '*' });
const [get, put] = ['s3:GetObject', 's3:PutObject'];

testRule(iamRegrouping, {
  noise: {
    'split by action': policy([allow([get, put], 'a')], [allow(get, 'a'), allow(put, 'a')]),
    'merged by resource': policy([allow(get, 'a'), allow(get, 'b')], [allow(get, ['a', 'b'])]),
  },
  real: {
    'a merge that crosses actions and resources': policy(
      [allow(get, 'a'), allow(put, 'b')],
      [allow([get, put], ['a', 'b'])],
    ),
    'a merge that drops a condition': policy(
      [allow(get, 'a'), { ...allow(put, 'a'), Condition: { Bool: { 'aws:SecureTransport': 'true' } } }],
      [allow([get, put], 'a')],
    ),
    'a split exclusion': policy([allowAllBut([get, put])], [allowAllBut(get), allowAllBut(put)]),
  },
});
