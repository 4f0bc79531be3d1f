id: aws-tags-all-unknown-without-tags
title: '`tags_all` turns unknown on a resource with no tags'
types: [aws_subnet, aws_*]
actions: [update]
match:
  - path: tags_all
    before: { is: empty }
    after: { is: unknown }
    where:
      - { at: /tags, changed: false, orHidden: true }
explanation: >-
  The provider marks `tags_all` as unknown although `tags` doesn't change. Some versions do so for every untagged
  resource, and all do when a value in `default_tags` is only known at apply.
remedy: Give `default_tags` known, non-empty values only, and upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/19005
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/18311
  - https://github.com/hashicorp/terraform-provider-aws/issues/40755
example: |
  ~ tags_all = {} -> (known after apply)
    # (9 unchanged attributes hidden)
lookalike: |
  ~ tags_all = {
      + "Team" = "web"
    }
