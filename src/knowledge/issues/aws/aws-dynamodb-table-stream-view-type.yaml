id: aws-dynamodb-table-stream-view-type
title: Another view type takes a new stream
types: [aws_dynamodb_table]
actions: [update]
match:
  - path: stream_view_type
    change: changed
    after: { matches: . }
    where:
      - { at: stream_enabled, changed: false, orHidden: true }
explanation: >-
  DynamoDB can't edit a stream. It has to be turned off and on, which gives it a new ARN that consumers must follow.
  Older providers skip the first step and fail with `Table already has an enabled stream`.
remedy: >-
  Let consumers finish the old stream first. If the apply fails, turn the stream off in one apply and on in the next.
url: https://github.com/hashicorp/terraform-provider-aws/issues/18402
example: |
  ~ stream_view_type = "NEW_IMAGE" -> "NEW_AND_OLD_IMAGES"
lookalike: |
  ~ stream_enabled = false -> true
  + stream_view_type = "NEW_IMAGE"
