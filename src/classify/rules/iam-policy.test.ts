import { editJson, testRule } from '../../testing/rule-tester.ts';
import { iamPolicy } from './iam-policy.ts';

const change = (before, after) => editJson('aws_iam_policy', 'policy', { Statement: [before] }, { Statement: [after] });

testRule(iamPolicy, {
  noise: {
    order: change({ Action: ['s3:Get*', 's3:List*'] }, { Action: ['s3:List*', 's3:Get*'] }),
    'a list of one': change({ Resource: ['*'] }, { Resource: '*' }),
    'the case of an action': change({ Action: 'S3:getobject' }, { Action: 's3:GetObject' }),
    'a repeat': change({ Action: ['s3:Get*', 's3:Get*'] }, { Action: ['s3:Get*'] }),
    'an account': change(
      { Principal: { AWS: 'arn:aws:iam::111122223333:root' } },
      { Principal: { AWS: '111122223333' } },
    ),
    'a quoted boolean': change(
      { Condition: { Bool: { 'aws:SecureTransport': false } } },
      { Condition: { Bool: { 'aws:SecureTransport': ['false'] } } },
    ),
  },
  real: {
    'the case of a resource': change({ Resource: 'arn:aws:s3:::a/Key' }, { Resource: 'arn:aws:s3:::a/key' }),
    'one more action': change({ Action: 's3:Get*' }, { Action: ['s3:Get*', 's3:Put*'] }),
    'Action for NotAction': change({ Action: 's3:*' }, { NotAction: 's3:*' }),
    'an emptied condition': change(
      { Condition: { StringEquals: { k: ['v'] } } },
      { Condition: { StringEquals: { k: [] } } },
    ),
    'resources swapped between statements': editJson(
      'aws_iam_policy',
      'policy',
      {
        Statement: [
          { Effect: 'Allow', Resource: 'a' },
          { Effect: 'Deny', Resource: 'b' },
        ],
      },
      {
        Statement: [
          { Effect: 'Allow', Resource: 'b' },
          { Effect: 'Deny', Resource: 'a' },
        ],
      },
    ),
  },
});
