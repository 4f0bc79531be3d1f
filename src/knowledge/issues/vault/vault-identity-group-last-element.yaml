id: vault-identity-group-last-element
title: Removing a group's last policy or member does nothing
types: [vault_identity_group]
actions: [update]
match:
  - path: policies
    change: removed
    where:
      - { at: /policies, after: { is: empty } }
  - path: member_group_ids
    change: removed
    where:
      - { at: /member_group_ids, after: { is: empty } }
  - path: member_entity_ids
    change: removed
    where:
      - { at: /member_entity_ids, after: { is: empty } }
alerts: [silently-ignored]
fixed: 2.11.0
explanation: >-
  Older providers leave an empty list out of the request. The apply succeeds, the group keeps its access, and the next
  plan shows the same diff.
remedy: Upgrade the provider, or clear the list with the Vault CLI.
url: https://github.com/hashicorp/terraform-provider-vault/issues/620
alsoReported:
  - https://github.com/hashicorp/terraform-provider-vault/pull/766
example: |
  ~ policies = [
      - "deploy",
    ]
lookalike: |
  ~ policies = [
      - "deploy",
      + "read",
    ]
