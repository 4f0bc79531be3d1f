id: aws-sqs-redrive-count-as-string
title: The receive count, as a number and as a string
types: [aws_sqs_queue, aws_sqs_queue_redrive_policy]
match:
  - path: redrive_policy.maxReceiveCount
    same: number
class: cosmetic
explanation: >-
  SQS returns `maxReceiveCount` as a number even when it was sent quoted. The provider waits for the two to match, so
  applying can also time out.
remedy: Pass the count through `tonumber()`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/24046
alsoReported:
  - https://github.com/hashicorp/terraform/issues/5119
  - https://github.com/hashicorp/terraform/issues/15579
example:
  before: { redrive_policy: '{"maxReceiveCount":5}' }
  after: { redrive_policy: '{"maxReceiveCount":"5"}' }
lookalike:
  before: { redrive_policy: '{"maxReceiveCount":5}' }
  after: { redrive_policy: '{"maxReceiveCount":"9"}' }
