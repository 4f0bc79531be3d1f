id: vault-pki-role-ttl-in-seconds
title: Vault returns a duration as seconds
types: [vault_pki_secret_backend_role, vault_ssh_secret_backend_role]
match:
  - path: max_ttl
    same: duration
  - path: ttl
    same: duration
  - path: not_before_duration
    same: duration
class: cosmetic
explanation: Vault takes `72h` and reports `259200`. The provider compares the two as text.
remedy: Write the duration as the state has it.
url: https://github.com/hashicorp/terraform-provider-vault/issues/1524
example: |
  ~ max_ttl = "86400" -> "24h"
lookalike: |
  ~ max_ttl = "86400" -> "48h"
