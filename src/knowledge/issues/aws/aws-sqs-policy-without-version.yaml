id: aws-sqs-policy-without-version
title: SQS adds a version to a policy that has none
types: [aws_sqs_queue_policy, aws_sqs_queue]
match:
  - path: policy.Version
    before: 2008-10-17
    after: { is: 'null' }
class: server-default
explanation: >-
  SQS stores a policy with no `Version` as `2008-10-17`. The provider waits for the queue to return what it sent, so
  applying can also time out.
remedy: Write `Version = "2012-10-17"` in the policy.
url: https://github.com/hashicorp/terraform-provider-aws/issues/24046
example:
  before: { policy: '{"Version":"2008-10-17","Statement":[{"Effect":"Allow"}]}' }
  after: { policy: '{"Statement":[{"Effect":"Allow"}]}' }
lookalike:
  before: { policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow"}]}' }
  after: { policy: '{"Statement":[{"Effect":"Allow"}]}' }
