id: github-etag-drift
title: The ETag belongs to GitHub's cache
types: [github_team, github_*]
match:
  - path: etag
    change: changed
class: server-default
explanation: >-
  The provider stores the ETag of GitHub's last answer to save requests. It changes with counters and timestamps that
  no configuration sets.
remedy: Upgrade Terraform to 1.2 or later, which hides drift that nothing depends on.
url: https://github.com/integrations/terraform-provider-github/issues/796
alsoReported:
  - https://github.com/integrations/terraform-provider-github/issues/2633
  - https://github.com/integrations/terraform-provider-github/issues/3291
  - https://github.com/integrations/terraform-provider-github/pull/1303
example: |
  ~ etag = "W/\"3f9a\"" -> "W/\"c41d\""
lookalike: |
  ~ etag = "W/\"3f9a\"" -> "W/\"c41d\""
  ~ privacy = "secret" -> "closed"
