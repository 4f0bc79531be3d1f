id: aws-tags-repeat-default-tags
title: The tag is already there through `default_tags`
types: [aws_vpc, aws_*]
actions: [update]
match:
  - path: tags.*
    change: added
    where:
      - { at: /tags_all, changed: false, before: { is: set } }
class: cosmetic
assumption: >-
  `tags_all` isn't in `ignore_changes`.
explanation: >-
  `tags_all` holds the tags that the resource really has, and it doesn't change. A tag that is in both `tags` and the
  provider's `default_tags` was read back as a default tag only, so it is planned again.
remedy: Keep each tag in one of the two places, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/18311
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/19204
example:
  before: { tags: { Name: core }, tags_all: { Name: core, Team: web } }
  after: { tags: { Name: core, Team: web }, tags_all: { Name: core, Team: web } }
lookalike:
  before: { tags: { Name: core }, tags_all: { Name: core } }
  after: { tags: { Name: core, Team: web }, tags_all: { Name: core, Team: web } }
