id: aws-dynamodb-table-index-attribute-order
title: Projected attributes have no order
types: [aws_dynamodb_table]
match:
  - path: '*_secondary_index.non_key_attributes'
    same: order
class: cosmetic
explanation: >-
  DynamoDB returns an index's projected attributes in its own order. Older providers take that for another index, and
  applying deletes and rebuilds it.
remedy: List the attributes in the order that the state has, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/12872
alsoReported:
  - https://github.com/hashicorp/terraform/issues/17600
example:
  before: { global_secondary_index: [{ name: by-owner, non_key_attributes: [title, size] }] }
  after: { global_secondary_index: [{ name: by-owner, non_key_attributes: [size, title] }] }
lookalike:
  before: { global_secondary_index: [{ name: by-owner, non_key_attributes: [title, size] }] }
  after: { global_secondary_index: [{ name: by-owner, non_key_attributes: [size, price] }] }
