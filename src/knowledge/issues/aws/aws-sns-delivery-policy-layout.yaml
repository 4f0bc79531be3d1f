id: aws-sns-delivery-policy-layout
title: Only the layout of the delivery policy differs
types: [aws_sns_topic, aws_sns_topic_subscription]
match:
  - path: delivery_policy
    same: whitespace
class: cosmetic
explanation: SNS returns the policy in its own formatting, which older providers compared as text.
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/724
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/14041
  - https://github.com/hashicorp/terraform-provider-aws/issues/170
  - https://github.com/hashicorp/terraform/issues/14024
example:
  before: { delivery_policy: '{"healthyRetryPolicy":{"numRetries":3}}' }
  after: { delivery_policy: '{ "healthyRetryPolicy": { "numRetries": 3 } }' }
lookalike:
  before: { delivery_policy: '{"healthyRetryPolicy":{"numRetries":3}}' }
  after: { delivery_policy: '{ "healthyRetryPolicy": { "numRetries": 5 } }' }
