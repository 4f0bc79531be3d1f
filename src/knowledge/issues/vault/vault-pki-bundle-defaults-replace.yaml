id: vault-pki-bundle-defaults-replace
title: New bundle arguments reissue a certificate
types:
  [
    vault_pki_secret_backend_root_cert,
    vault_pki_secret_backend_cert,
    vault_pki_secret_backend_root_sign_intermediate,
    vault_pki_secret_backend_sign,
  ]
match:
  - path: jks_password
    before: { is: zero }
    after: changeit
  - path: jks_private_key_alias
    before: { is: zero }
    after: '1'
  - path: pkcs12_encoder
    before: { is: zero }
    after: modern2026
  - path: pkcs12_password
    before: { is: zero }
    after: changeit
class: server-default
introduced: 5.10.0
fixed: 5.10.1
explanation: >-
  Provider 5.10.0 gave defaults to new arguments that only matter for PKCS #12 and JKS bundles. An older state lacks
  them, so every certificate is issued again, roots included.
remedy: Upgrade the provider to 5.10.1 or later.
url: https://github.com/hashicorp/terraform-provider-vault/issues/2941
example: |
  + jks_private_key_alias = "1" # forces replacement
  + pkcs12_encoder = "modern2026" # forces replacement
lookalike: |
  + jks_private_key_alias = "1" # forces replacement
  + pkcs12_encoder = "modern2023" # forces replacement
