id: aws-dynamodb-table-index-key-schema
title: An index written with `key_schema` can be rebuilt
types: [aws_dynamodb_table]
actions: [update]
match:
  - path: global_secondary_index.hash_key
    before: { is: set }
    after: { not: { matches: . } }
    where:
      - { at: key_schema, after: { is: set } }
  - path: global_secondary_index.range_key
    before: { is: set }
    after: { not: { matches: . } }
    where:
      - { at: key_schema, after: { is: set } }
explanation: >-
  The state holds the keys both as `key_schema` and as `hash_key` and `range_key`. Some provider versions take that
  for a change, and applying deletes the index and builds it again. Queries on it fail meanwhile.
remedy: >-
  Upgrade the provider before applying, or go back to `hash_key` and `range_key`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/46335
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/46513
  - https://github.com/hashicorp/terraform-provider-aws/issues/46601
example: |
  ~ global_secondary_index {
        name = "by-date"
      - range_key = "created" -> null
        key_schema {
            attribute_name = "created"
            key_type = "RANGE"
        }
    }
lookalike: |
  ~ global_secondary_index {
        name = "by-date"
      - range_key = "created" -> null
    }
