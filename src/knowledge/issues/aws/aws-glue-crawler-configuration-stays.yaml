id: aws-glue-crawler-configuration-stays
title: The crawler keeps its configuration
types: [aws_glue_crawler]
actions: [update]
match:
  - path: configuration
    before: { is: set }
    after: { is: zero }
explanation: >-
  Glue sets a grouping policy itself for a crawler with a catalog target, and older providers never sent the removal of
  a configuration. In both cases the apply succeeds and the diff returns.
remedy: Write the reported `configuration`, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/30212
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/18174
example:
  before: { configuration: '{"Version":1,"Grouping":{"TableGroupingPolicy":"CombineCompatibleSchemas"}}' }
  after: { configuration: null }
lookalike: |
  ~ table_prefix = "raw_" -> "new_"
