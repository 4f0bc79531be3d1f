id: oci-fusion-admin-details-import
title: An import doesn't read the first administrator
types: [oci_fusion_apps_fusion_environment]
actions: [replace]
match:
  - path: create_fusion_environment_admin_user_details
    change: added
explanation: >-
  This block is required, used only at creation and never read back. An imported environment has none in its state, so
  it is replaced although nothing about it differs.
remedy: Ignore changes to `create_fusion_environment_admin_user_details`.
url: https://github.com/oracle/terraform-provider-oci/issues/2387
example: |
  + create_fusion_environment_admin_user_details { # forces replacement
      + username = "admin"
    }
lookalike: |
  ~ create_fusion_environment_admin_user_details {
      ~ username = "a" -> "b" # forces replacement
    }
