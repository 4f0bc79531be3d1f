id: ibm-resource-key-role-none-import
title: An import doesn't record the role `NONE`
types: [ibm_resource_key]
actions: [replace]
match:
  - path: role
    change: added
    after: NONE
explanation: >-
  A key made with no role has none for the import to read, so `NONE` looks new. If the key really has no role, the
  replacement only changes its credentials.
remedy: Leave `role` out, or ignore changes to it.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6706
example: |
  + role = "NONE" # forces replacement
lookalike: |
  + role = "Writer" # forces replacement
