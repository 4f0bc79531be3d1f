id: oci-bastion-session-target-unread
title: A session's target isn't read back
types: [oci_bastion_session]
actions: [replace]
match:
  - path: target_resource_details
    change: added
fixed: 5.3.0
explanation: >-
  These providers fail to store `target_resource_details`, so the block looks new and the session is replaced in every
  plan.
remedy: Upgrade the provider.
url: https://github.com/oracle/terraform-provider-oci/pull/1705
example: |
  + target_resource_details { # forces replacement
      + session_type = "PORT_FORWARDING"
      + target_resource_port = 5432
    }
lookalike: |
  ~ target_resource_details {
      ~ target_resource_port = 22 -> 5432 # forces replacement
    }
