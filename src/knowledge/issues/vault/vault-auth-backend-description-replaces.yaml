id: vault-auth-backend-description-replaces
title: Retuning an auth method replaces it
types: [vault_auth_backend]
actions: [replace]
match:
  - path: description
    after: { not: { is: unknown } }
  - path: default_lease_ttl_seconds
    after: { not: { is: unknown } }
  - path: max_lease_ttl_seconds
    after: { not: { is: unknown } }
  - path: listing_visibility
    after: { not: { is: unknown } }
explanation: >-
  Older providers disable and enable the auth method for these edits. That deletes its roles and revokes every token
  that it issued.
remedy: Upgrade the provider and use the `tune` block, or run `vault auth tune` first.
url: https://github.com/hashicorp/terraform-provider-vault/issues/290
alsoReported:
  - https://github.com/hashicorp/terraform-provider-vault/pull/557
example: |
  ~ description = "CI" -> "CI runners" # forces replacement
lookalike: |
  ~ type = "approle" -> "jwt" # forces replacement
