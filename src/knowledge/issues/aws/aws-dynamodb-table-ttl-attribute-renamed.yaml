id: aws-dynamodb-table-ttl-attribute-renamed
title: Time to live can't move to another attribute
types: [aws_dynamodb_table]
actions: [update]
match:
  - path: ttl.attribute_name
    before: { matches: . }
    after: { matches: . }
    where:
      - { at: enabled, changed: false, after: true, orHidden: true }
alerts: [apply-may-fail]
explanation: >-
  DynamoDB rejects a new attribute while expiry is active on the old one, and takes about one change to the setting an
  hour.
remedy: Turn `ttl` off under the old name and apply. An hour later, turn it on under the new name.
url: https://github.com/aws/aws-cdk/issues/13106
example: |
  ~ ttl {
      ~ attribute_name = "expires" -> "expires_at"
        # (1 unchanged attribute hidden)
    }
lookalike: |
  ~ ttl {
      + attribute_name = "expires"
      ~ enabled = false -> true
    }
