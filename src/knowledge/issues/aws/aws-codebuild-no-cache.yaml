id: aws-codebuild-no-cache
title: No cache, written out
types: [aws_codebuild_project]
match:
  - path: cache.type
    before: { is: zero }
    after: NO_CACHE
  - path: cache
    change: added
    after: { only: { type: NO_CACHE } }
class: cosmetic
explanation: >-
  A project without a cache has the cache type `NO_CACHE`. Older providers don't store that value, and plan it again
  each time.
remedy: Upgrade the provider, or leave the `cache` block out.
url: https://github.com/hashicorp/terraform-provider-aws/issues/4113
example: |
  + cache {
      + type = "NO_CACHE"
    }
lookalike: |
  ~ cache {
      ~ type = "S3" -> "NO_CACHE"
    }
