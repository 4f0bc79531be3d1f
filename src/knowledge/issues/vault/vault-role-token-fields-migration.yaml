id: vault-role-token-fields-migration
title: Old and new token arguments chase each other
types: [vault_approle_auth_backend_role, vault_*_auth_backend_role]
actions: [update]
match:
  - path: policies
    before: { is: set }
    after: { is: zero }
  - path: period
    before: { is: set }
    after: { is: zero }
  - path: ttl
    before: { is: set }
    after: { is: zero }
  - path: max_ttl
    before: { is: set }
    after: { is: zero }
explanation: >-
  Vault reports a role's settings under both the old names and the `token_` names. After the move the provider can
  remove one and add the other on every plan, and the new values may not take effect.
remedy: Upgrade the provider, and read the role in Vault to confirm its policies.
url: https://github.com/hashicorp/terraform-provider-vault/issues/533
alsoReported:
  - https://github.com/hashicorp/terraform-provider-vault/issues/572
  - https://github.com/hashicorp/terraform-provider-vault/issues/900
  - https://github.com/hashicorp/terraform-provider-vault/issues/498
example: |
  ~ policies = [
      - "deploy",
    ]
  + token_policies = [
      + "deploy",
    ]
lookalike: |
  ~ token_ttl = 600 -> 1200
