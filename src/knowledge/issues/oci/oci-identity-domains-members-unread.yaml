id: oci-identity-domains-members-unread
title: A group's members aren't read back
types: [oci_identity_domains_group]
actions: [update]
match:
  - path: members
    change: added
    where:
      - { at: /attribute_sets, after: { is: empty }, orHidden: true }
explanation: >-
  The API leaves members out unless they are asked for, so existing members can be shown as added in every plan. A
  member who is really new looks the same.
remedy: Set `attribute_sets = ["all"]` on the group.
url: https://github.com/oracle/terraform-provider-oci/issues/1933
example: |
  + members {
      + type = "User"
      + value = "0a1b2c"
    }
lookalike: |
  - members {
      - type = "User" -> null
      - value = "0a1b2c" -> null
    }
