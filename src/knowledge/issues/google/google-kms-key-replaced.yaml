id: google-kms-key-replaced
title: A replaced key destroys its versions and keeps its name
types: [google_kms_crypto_key]
actions: [replace]
match:
  - where:
      - { at: name, changed: false }
      - { at: key_ring, changed: false, orHidden: true }
alerts: [apply-may-fail]
explanation: >-
  Destroying this resource schedules every version of the key for destruction, but the key itself stays in Cloud KMS.
  The new key then collides with its name, and data that it encrypted becomes unreadable.
remedy: Don't apply. Create a key with a new name, and set `prevent_destroy = true` on keys in use.
url: https://github.com/hashicorp/terraform-provider-google/issues/7044
example: |2
    name = "disks"
  ~ purpose = "ENCRYPT_DECRYPT" -> "MAC" # forces replacement
lookalike: |
  ~ rotation_period = "7776000s" -> "2592000s"
