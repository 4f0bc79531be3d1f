id: aws-dynamodb-table-index-rebuilt
title: The index is deleted and built again
types: [aws_dynamodb_table]
actions: [update]
match:
  - path: global_secondary_index.projection_type
    change: changed
  - path: global_secondary_index.hash_key
    before: { matches: . }
    after: { matches: . }
  - path: global_secondary_index.range_key
    after: { matches: . }
  - path: global_secondary_index.non_key_attributes
    change: added
    after: { matches: . }
explanation: >-
  DynamoDB can't change an index's keys or projection. The provider deletes the index and creates it again within this
  update, and queries on it fail until the backfill ends.
remedy: Add the new index under another name, move the readers over, and then remove the old one.
url: https://github.com/hashicorp/terraform/issues/17600
alsoReported:
  - https://github.com/hashicorp/terraform/issues/12297
example:
  before: { global_secondary_index: [{ name: by-owner, projection_type: KEYS_ONLY }] }
  after: { global_secondary_index: [{ name: by-owner, projection_type: ALL }] }
lookalike:
  before: { global_secondary_index: [{ name: by-owner, read_capacity: 5 }] }
  after: { global_secondary_index: [{ name: by-owner, read_capacity: 10 }] }
