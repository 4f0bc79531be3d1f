id: vault-mount-kv-v2-alias
title: '`kv-v2` is `kv` with version 2'
types: [vault_mount]
match:
  - path: type
    before: kv
    after: kv-v2
    where:
      - { at: options.version, before: 2 }
  - path: options
    before: { only: { version: 2 } }
    after: { is: empty }
    where:
      - { at: /type, before: kv, after: kv-v2 }
  - path: options.version
    before: 2
    after: { is: zero }
    where:
      - { at: /type, before: kv, after: kv-v2 }
class: cosmetic
explanation: >-
  Vault takes `kv-v2` as short for a `kv` engine with the option `version = 2`, and reports the long form. Replacing
  the mount deletes every secret in it.
remedy: Write `type = "kv"` and `options = { version = "2" }`.
url: https://github.com/hashicorp/terraform-provider-vault/issues/907
alsoReported:
  - https://github.com/hashicorp/terraform-provider-vault/issues/147
  - https://github.com/hashicorp/terraform-provider-vault/issues/412
  - https://github.com/hashicorp/terraform-provider-vault/issues/442
example: |
  - options = {
      - "version" = "2"
    } -> null
  ~ type = "kv" -> "kv-v2" # forces replacement
lookalike: |
  - options = {
      - "version" = "1"
    } -> null
  ~ type = "kv" -> "kv-v2" # forces replacement
