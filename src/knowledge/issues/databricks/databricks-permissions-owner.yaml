id: databricks-permissions-owner
title: The owner's permission isn't in the configuration
types: [databricks_permissions]
actions: [update]
match:
  - path: access_control
    change: removed
    before: { has: { permission_level: [IS_OWNER, CAN_MANAGE] } }
explanation: >-
  Databricks lists the owner or creator of an object among its permissions. When that isn't the identity that Terraform
  runs as, the entry is removed on every plan, and the others are reprinted with it.
remedy: Write the owner's `access_control` block in the configuration.
url: https://github.com/databricks/terraform-provider-databricks/issues/3730
alsoReported:
  - https://github.com/databricks/terraform-provider-databricks/issues/4734
example: |
  - access_control {
      - permission_level = "IS_OWNER" -> null
      - user_name = "owner@example.com" -> null
    }
lookalike: |
  - access_control {
      - permission_level = "CAN_VIEW" -> null
      - user_name = "owner@example.com" -> null
    }
