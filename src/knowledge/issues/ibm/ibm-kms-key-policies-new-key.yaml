id: ibm-kms-key-policies-new-key
title: Policies don't follow a replaced key
types: [ibm_kms_key_policies]
actions: [update]
match:
  - path: key_id
    change: changed
  - path: key_id
    after: { is: unknown }
    where:
      - { at: key_id, in: [ibm_kms_key], before: { matches: '^{{before}}$' }, after: { is: unknown } }
alerts: [apply-may-fail]
explanation: >-
  The provider plans a new `key_id` as an update, and goes on using the old key's id. When that key has been replaced,
  the apply is reported to fail.
remedy: Replace the policies with the key, using `replace_triggered_by`.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3979
example: |
  ~ key_id = "0a1b" -> "2c3d"
lookalike: |
  ~ key_id = "0a1b" -> (known after apply)
