id: github-ruleset-bypass-actor-order
title: Bypass actors come back in another order
types: [github_repository_ruleset, github_organization_ruleset]
match:
  - path: bypass_actors
    same: order-of-shown
class: cosmetic
assumption: The actors that change places have the same `bypass_mode`.
explanation: >-
  GitHub returns a ruleset's bypass actors in no fixed order, and the provider compares them by position. The same
  actors can bypass it before and after.
remedy: Sort the blocks by `actor_id`, or upgrade the provider.
url: https://github.com/integrations/terraform-provider-github/issues/2504
alsoReported:
  - https://github.com/integrations/terraform-provider-github/issues/2088
  - https://github.com/integrations/terraform-provider-github/issues/1952
example: |
  ~ bypass_actors {
      ~ actor_id = 5 -> 81
      ~ actor_type = "RepositoryRole" -> "Team"
    }
  ~ bypass_actors {
      ~ actor_id = 81 -> 5
      ~ actor_type = "Team" -> "RepositoryRole"
    }
lookalike: |
  ~ bypass_actors {
      ~ actor_id = 5 -> 81
      ~ actor_type = "RepositoryRole" -> "Team"
    }
  ~ bypass_actors {
      ~ actor_id = 81 -> 4
      ~ actor_type = "Team" -> "RepositoryRole"
    }
