import { editJson, testRule } from '../../testing/rule-tester.ts';
import { iamPolicy } from './iam-policy.ts';

const change = (before, after) => editJson('aws_iam_policy', 'policy', { Statement: [before] }, { Statement: [after] });

testRule(iamPolicy, {
  noise: {
    'a repeat in another case': change({ Action: ['s3:GetObject'] }, { Action: ['s3:GetObject', 's3:getobject'] }),
    'an operator that ignores case': editJson(
      'aws_iam_policy',
      'policy',
      { Statement: [{ Condition: { StringEqualsIgnoreCase: { 'aws:Key': 'Prod' } } }] },
      { Statement: [{ Condition: { StringEqualsIgnoreCase: { 'aws:Key': 'prod' } } }] },
    ),
    'a date in another zone': editJson(
      'aws_iam_policy',
      'policy',
      { Statement: [{ Condition: { DateLessThan: { 'aws:Key': '2030-01-01T00:00:00Z' } } }] },
      { Statement: [{ Condition: { DateLessThan: { 'aws:Key': '2030-01-01T01:00:00+01:00' } } }] },
    ),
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
    'the case of a condition key': editJson(
      'aws_s3_bucket_policy',
      'policy',
      { Statement: { Condition: { StringEquals: { 'aws:SourceVpc': 'a' } } } },
      { Statement: { Condition: { StringEquals: { 'aws:sourcevpc': 'a' } } } },
    ),
    'one address': editJson(
      'aws_s3_bucket_policy',
      'policy',
      { Statement: { Condition: { IpAddress: { 'aws:SourceIp': '192.0.2.1' } } } },
      { Statement: { Condition: { IpAddress: { 'aws:SourceIp': '192.0.2.1/32' } } } },
    ),
    'no conditions': editJson('aws_s3_bucket_policy', 'policy', { Statement: { Condition: {} } }, { Statement: {} }),
  },
  real: {
    'a date compared as text': editJson(
      'aws_iam_policy',
      'policy',
      { Statement: [{ Condition: { StringEquals: { 'aws:Key': '2030-01-01T00:00:00Z' } } }] },
      { Statement: [{ Condition: { StringEquals: { 'aws:Key': '2030-01-01T01:00:00+01:00' } } }] },
    ),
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
    'everyone, in a trust policy': editJson(
      'aws_iam_role',
      'assume_role_policy',
      { Statement: { Principal: '*' } },
      { Statement: { Principal: { AWS: '*' } } },
    ),
    'a recased key with a new value': editJson(
      'aws_s3_bucket_policy',
      'policy',
      { Statement: { Condition: { StringEquals: { 'aws:SourceVpc': 'a' } } } },
      { Statement: { Condition: { StringEquals: { 'aws:sourcevpc': 'b' } } } },
    ),
    'the case of an object tag': editJson(
      'aws_s3_bucket_policy',
      'policy',
      { Statement: { Condition: { StringEquals: { 's3:ExistingObjectTag/A': 'a' } } } },
      { Statement: { Condition: { StringEquals: { 's3:ExistingObjectTag/a': 'a' } } } },
    ),
  },
});
