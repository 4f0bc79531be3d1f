id: cloudflare-ruleset-rule-ids
title: Every rule gets a new id and version
types: [cloudflare_ruleset]
actions: [update]
match:
  - path: rules.id
    after: { is: unknown }
  - path: rules.ref
    before: { not: { matches: '^(?![0-9a-f]{32}$).' } }
    after: { is: unknown }
  - path: rules.version
    after: { is: unknown }
  - path: rules.last_updated
    after: { is: unknown }
  - path: rules.action_parameters.version
    before: { not: { matches: '^\d' } }
    after: { is: unknown }
  - path: version
    after: { is: unknown }
  - path: last_updated
    after: { is: unknown }
class: server-default
explanation: >-
  The provider sends the whole ruleset for any edit, and Cloudflare assigns ids and versions to its rules anew. What the
  rules do is shown by their other lines.
remedy: Give each rule a `ref`, which keeps its id stable.
url: https://github.com/cloudflare/terraform-provider-cloudflare/issues/2445
alsoReported:
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/5600
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/5523
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/5419
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/2606
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/2690
example: |
  ~ rules {
      ~ id = "4f0c9a7be1d24c58a3b6e2d19c07f5a8" -> (known after apply)
      ~ version = "7" -> (known after apply)
    }
lookalike: |
  ~ rules {
      ~ action = "block" -> "log"
    }
