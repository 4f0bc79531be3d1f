id: aws-iam-policy-condition-booleans
title: AWS returns condition values as strings
types:
  [
    aws_s3_bucket_policy,
    aws_s3_bucket,
    aws_kms_key,
    aws_kms_key_policy,
    aws_iam_role,
    aws_sqs_queue_policy,
    aws_sns_topic_policy,
  ]
match:
  - path: '*policy.Statement.Condition.*.*'
    before: 'true'
    after: 'true'
  - path: '*policy.Statement.Condition.*.*'
    before: 'false'
    after: 'false'
class: cosmetic
explanation: A condition written with a JSON boolean comes back quoted. IAM reads the two alike.
remedy: Quote the value in the policy.
url: https://github.com/hashicorp/terraform-provider-aws/issues/596
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/720
  - https://github.com/hashicorp/terraform/issues/13973
example:
  before: { policy: '{"Statement":[{"Effect":"Deny","Condition":{"Bool":{"aws:SecureTransport":"false"}}}]}' }
  after: { policy: '{"Statement":[{"Effect":"Deny","Condition":{"Bool":{"aws:SecureTransport":false}}}]}' }
lookalike:
  before: { policy: '{"Statement":[{"Effect":"Deny","Condition":{"Bool":{"aws:SecureTransport":"false"}}}]}' }
  after: { policy: '{"Statement":[{"Effect":"Deny","Condition":{"Bool":{"aws:SecureTransport":true}}}]}' }
