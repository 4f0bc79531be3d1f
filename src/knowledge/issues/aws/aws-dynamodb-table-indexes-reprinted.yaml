id: aws-dynamodb-table-indexes-reprinted
title: One changed index reprints the others
types: [aws_dynamodb_table]
match:
  - path: global_secondary_index.*_capacity
    before: { is: zero }
    after: { is: zero }
  - path: global_secondary_index.range_key
    before: { is: zero }
    after: { is: zero }
class: cosmetic
explanation: >-
  The state holds 0 or `""` where the configuration has nothing. When one index is added, the others are printed as
  removed and added, but the provider leaves them alone.
remedy: Nothing is needed for the indexes whose keys and projection stay the same.
url: https://github.com/hashicorp/terraform-provider-aws/issues/12928
example:
  before: { global_secondary_index: [{ name: by-owner, read_capacity: 0 }] }
  after: { global_secondary_index: [{ name: by-owner, read_capacity: null }] }
lookalike:
  before: { global_secondary_index: [{ name: by-owner, read_capacity: 5 }] }
  after: { global_secondary_index: [{ name: by-owner, read_capacity: 10 }] }
