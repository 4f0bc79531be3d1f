import { expect, test } from 'vitest';
import { analyzeTexts, planJson } from '../../testing/plans.ts';
import { edit, editJson, testRule } from '../../testing/rule-tester.ts';
import { arnOrName } from './arn-or-name.ts';

const key = (account) => `arn:aws:kms:eu-west-1:${account}:key/k-1`;
const change = (before, after) =>
  edit('aws_sqs_queue', 'kms_master_key_id', before, after, { arn: 'arn:aws:sqs:eu-west-1:111122223333:q' });

testRule(arnOrName, {
  noise: {
    'a secret': edit(
      'aws_secretsmanager_secret_rotation',
      'secret_id',
      'arn:aws:secretsmanager:us-east-1:111122223333:secret:db-Ab12Cd',
      'db',
    ),
    'a parameter': editJson(
      'aws_ecs_task_definition',
      'container_definitions',
      [{ secrets: [{ name: 'A', valueFrom: 'arn:aws:ssm:us-east-1:111122223333:parameter/app/db' }] }],
      [{ secrets: [{ name: 'A', valueFrom: '/app/db' }] }],
    ),
    'a key': change('k-1', key('111122223333')),
    "a crawler's role": edit('aws_glue_crawler', 'role', 'app', 'arn:aws:iam::111122223333:role/app'),
  },
  real: {
    'a secret against a parameter': editJson(
      'aws_ecs_task_definition',
      'container_definitions',
      [{ secrets: [{ name: 'A', valueFrom: 'arn:aws:secretsmanager:us-east-1:111122223333:secret:db-Ab12Cd' }] }],
      [{ secrets: [{ name: 'A', valueFrom: 'db' }] }],
    ),
    'two secrets of one name': edit(
      'aws_secretsmanager_secret_rotation',
      'secret_id',
      'arn:aws:secretsmanager:us-east-1:111122223333:secret:db-Ab12Cd',
      'arn:aws:secretsmanager:us-east-1:111122223333:secret:db-Ef34Gh',
    ),
    'another account': change('k-1', key('444455556666')),
    'two ARNs': change(key('111122223333'), key('444455556666')),
    'another key': change('k-2', key('111122223333')),
    'an API that takes only a name': edit('aws_iam_role_policy', 'role', 'app', 'arn:aws:iam::111122223333:role/app'),
  },
});

test.each([
  ['111122223333', 'cosmetic'],
  ['444455556666', 'real'],
])("with no ARN of its own in view, a key in %s is judged by a neighbor's account", async (account, verdict) => {
  const arn = 'arn:aws:sns:eu-west-1:111122223333:t';
  const { summary } = await analyzeTexts(
    planJson([
      { type: 'aws_sqs_queue', before: { kms_master_key_id: key(account) }, after: { kms_master_key_id: 'k-1' } },
      { type: 'aws_sns_topic', before: { arn, display_name: 'a' }, after: { arn, display_name: 'b' } },
    ]),
  );
  expect(summary.rows.find(({ address }) => address.startsWith('aws_sqs_queue')).verdict).toBe(verdict);
});
