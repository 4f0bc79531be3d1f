id: vault-ssh-ca-key-type-default
title: A new argument states the usual key type
types: [vault_ssh_secret_backend_ca]
match:
  - path: key_type
    before: { is: zero }
    after: ssh-rsa
    where:
      - { at: public_key, before: { matches: '^ssh-rsa ' }, orHidden: true }
class: server-default
introduced: 4.3.0
fixed: 4.4.0
explanation: >-
  Provider 4.3.0 added `key_type` with Vault's own default, and an older state has no value. The replacement makes a
  new signing key, which no host trusts yet.
remedy: Upgrade the provider to 4.4.0 or later.
url: https://github.com/hashicorp/terraform-provider-vault/issues/2281
example: |
  + key_type = "ssh-rsa" # forces replacement
  ~ public_key = "ssh-rsa AAAAB3NzaC1yc2E" -> (known after apply)
lookalike: |
  + key_type = "ssh-rsa" # forces replacement
  ~ public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1" -> (known after apply)
