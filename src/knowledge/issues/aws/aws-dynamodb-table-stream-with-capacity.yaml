id: aws-dynamodb-table-stream-with-capacity
title: Stream and capacity can't change in one update
types: [aws_dynamodb_table]
actions: [update]
match:
  - path: stream_enabled
    where:
      - { at: read_capacity, changed: true, after: { is: set } }
  - path: stream_enabled
    where:
      - { at: write_capacity, changed: true, after: { is: set } }
alerts: [apply-may-fail]
explanation: >-
  The provider sends both changes in one request. DynamoDB refuses to change a stream's status while it updates the
  table's throughput.
remedy: Apply the two changes one after the other.
url: https://github.com/hashicorp/terraform-provider-aws/issues/35673
example: |
  ~ read_capacity = 5 -> 10
  ~ stream_enabled = true -> false
lookalike: |
  ~ stream_enabled = true -> false
