import { edit, testRule } from '../../testing/rule-tester.ts';
import { arnOrName } from './arn-or-name.ts';

const key = (account) => `arn:aws:kms:eu-west-1:${account}:key/k-1`;
const change = (before, after) =>
  edit('aws_sqs_queue', 'kms_master_key_id', before, after, { arn: 'arn:aws:sqs:eu-west-1:111122223333:q' });

testRule(arnOrName, {
  noise: {
    'a key': change('k-1', key('111122223333')),
  },
  real: {
    'another account': change('k-1', key('444455556666')),
    'two ARNs': change(key('111122223333'), key('444455556666')),
    'another key': change('k-2', key('111122223333')),
  },
});
