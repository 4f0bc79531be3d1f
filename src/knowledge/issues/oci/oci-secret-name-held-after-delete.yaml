id: oci-secret-name-held-after-delete
title: A deleted secret keeps its name
types: [oci_vault_secret]
actions: [replace]
match:
  - where:
      - { at: /secret_name, changed: false }
      - { at: /vault_id, changed: false }
alerts: [apply-may-fail]
explanation: >-
  Destroying a secret only schedules its deletion, and its name stays taken in the vault. The replacement has the same
  name, so creating it fails after the old one is already unusable.
remedy: Give the new secret another `secret_name`.
url: https://github.com/oracle/terraform-provider-oci/issues/1765
example: |
  ~ key_id = "ocid1.key.oc1.iad.a" -> "ocid1.key.oc1.iad.b" # forces replacement
lookalike: |
  ~ key_id = "ocid1.key.oc1.iad.a" -> "ocid1.key.oc1.iad.b" # forces replacement
  ~ secret_name = "db" -> "db-2" # forces replacement
