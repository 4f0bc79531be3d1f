id: aws-sns-subscription-import-defaults
title: Import leaves Terraform's own settings unset
types: [aws_sns_topic_subscription]
match:
  - path: confirmation_timeout_in_minutes
    before: { is: zero }
    after: 1
  - path: endpoint_auto_confirms
    before: { is: 'null' }
    after: false
class: server-default
explanation: >-
  These arguments only tell the provider how to wait for a confirmation, so import can't read them. The subscription
  doesn't change.
remedy: Apply once.
url: https://github.com/hashicorp/terraform-provider-aws/issues/29804
example: |
  + confirmation_timeout_in_minutes = 1
lookalike: |
  ~ raw_message_delivery = false -> true
