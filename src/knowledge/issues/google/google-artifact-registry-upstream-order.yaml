id: google-artifact-registry-upstream-order
title: Upstream repositories come back in another order
types: [google_artifact_registry_repository]
match:
  - path: virtual_repository_config.upstream_policies
    same: order
class: cosmetic
fixed: 5.9.0
explanation: >-
  A virtual repository ranks its upstreams by `priority`, not by position. The API returns them in its own order.
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-google/issues/16381
example: |
  ~ virtual_repository_config {
      ~ upstream_policies {
          ~ id = "cache" -> "own"
          ~ priority = 10 -> 20
        }
      ~ upstream_policies {
          ~ id = "own" -> "cache"
          ~ priority = 20 -> 10
        }
    }
lookalike: |
  ~ virtual_repository_config {
      ~ upstream_policies {
            id = "cache"
          ~ priority = 10 -> 20
        }
      ~ upstream_policies {
            id = "own"
          ~ priority = 20 -> 10
        }
    }
