id: aws-dynamodb-table-ttl-disabled-without-name
title: Turning TTL off needs the attribute's name
types: [aws_dynamodb_table]
actions: [update]
match:
  - path: ttl.attribute_name
    before: { is: set }
    after: { is: zero }
    where:
      - { at: enabled, before: true, after: { is: zero } }
alerts: [apply-may-fail]
explanation: >-
  DynamoDB wants the attribute's name even in the call that disables TTL. With the name cleared in the same change, it
  rejects the request.
remedy: Set `enabled = false` and keep `attribute_name`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/44730
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/39195
  - https://github.com/cloudposse/terraform-aws-dynamodb/issues/84
example: |
  ~ ttl {
      - attribute_name = "expires" -> null
      ~ enabled = true -> false
    }
lookalike: |
  ~ ttl {
        attribute_name = "expires"
      ~ enabled = true -> false
    }
