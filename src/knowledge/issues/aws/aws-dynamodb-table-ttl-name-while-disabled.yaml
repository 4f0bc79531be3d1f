id: aws-dynamodb-table-ttl-name-while-disabled
title: A disabled TTL has no attribute name
types: [aws_dynamodb_table]
actions: [update]
match:
  - path: ttl.attribute_name
    before: { is: zero }
    after: { is: set }
    where:
      - { at: enabled, changed: false, after: { is: zero }, orHidden: true }
explanation: >-
  DynamoDB reports no attribute name while TTL is off, so a configured name is planned on every run. Affected providers
  then fail with "TimeToLive is already disabled".
remedy: Leave `attribute_name` empty while TTL is off, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/pull/37991
alsoReported:
  - https://github.com/cloudposse/terraform-aws-dynamodb/issues/94
example: |
  ~ ttl {
      + attribute_name = "expires"
        enabled = false
    }
lookalike: |
  ~ ttl {
      + attribute_name = "expires"
      ~ enabled = false -> true
    }
