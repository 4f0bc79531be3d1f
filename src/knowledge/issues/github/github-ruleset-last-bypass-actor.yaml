id: github-ruleset-last-bypass-actor
title: The last bypass actor may not be removed
types: [github_repository_ruleset, github_organization_ruleset]
actions: [update]
match:
  - path: bypass_actors
    change: removed
    where:
      - { at: /bypass_actors, after: { is: empty } }
explanation: >-
  Some releases leave an empty list out of the request, so GitHub keeps the actors while the apply succeeds. That was
  fixed for repository rulesets in 6.7.0, and was still reported for organizations in 6.8.3.
remedy: Use a recent provider, and check the ruleset on GitHub after the apply.
url: https://github.com/integrations/terraform-provider-github/issues/2179
alsoReported:
  - https://github.com/integrations/terraform-provider-github/issues/2952
  - https://github.com/integrations/terraform-provider-github/issues/2784
  - https://github.com/integrations/terraform-provider-github/issues/1952
example: |
  - bypass_actors {
      - actor_id = 81 -> null
      - actor_type = "Team" -> null
    }
lookalike: |
  + bypass_actors {
      + actor_id = 81
      + actor_type = "Team"
    }
