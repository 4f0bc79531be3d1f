id: vault-auth-tune-defaults
title: Vault fills in the rest of a `tune` block
types: [vault_jwt_auth_backend, vault_*auth_backend]
match:
  - path: tune.token_type
    before: default-service
    after: { is: zero }
  - path: tune.default_lease_ttl
    before: 768h
    after: { is: zero }
  - path: tune.max_lease_ttl
    before: 768h
    after: { is: zero }
  - path: tune.listing_visibility
    before: hidden
    after: { is: zero }
  - path: tune.default_lease_ttl
    same: duration
  - path: tune.max_lease_ttl
    same: duration
class: server-default
assumption: >-
  The server keeps Vault's default lease of 768 hours.
explanation: >-
  Vault reports every tuning value of a mount, with its defaults for those that were never set. The provider compares
  the block as a whole and prints it on each plan.
remedy: Write `default_lease_ttl`, `max_lease_ttl` and `token_type` as Vault reports them.
url: https://github.com/hashicorp/terraform-provider-vault/issues/2234
alsoReported:
  - https://github.com/hashicorp/terraform-provider-vault/issues/711
example: |
  ~ tune = [
      ~ {
          - token_type = "default-service" -> null
        },
    ]
lookalike: |
  ~ tune = [
      ~ {
          - token_type = "batch" -> null
        },
    ]
