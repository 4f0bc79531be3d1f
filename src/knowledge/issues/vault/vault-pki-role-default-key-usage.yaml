id: vault-pki-role-default-key-usage
title: Vault fills in three key usages
types: [vault_pki_secret_backend_role]
match:
  - path: key_usage
    change: removed
    before: [DigitalSignature, KeyAgreement, KeyEncipherment]
fixed: 3.6.0
explanation: >-
  Vault gives these usages to a role that names none, and the provider tries to remove all three on every plan.
  Dropping them on purpose prints the same diff.
remedy: Upgrade the provider, or write the three usages.
url: https://github.com/hashicorp/terraform-provider-vault/issues/748
example: |
  ~ key_usage = [
      - "DigitalSignature",
      - "KeyAgreement",
      - "KeyEncipherment",
    ]
lookalike: |
  ~ key_usage = [
        "DigitalSignature",
      - "CertSign",
    ]
