id: vault-identity-group-members-fight
title: The group drops members that may be added elsewhere
types: [vault_identity_group]
actions: [update]
match:
  - path: member_entity_ids
    change: removed
    where:
      - { at: /member_entity_ids, after: { is: empty } }
  - path: member_group_ids
    change: removed
    where:
      - { at: /member_group_ids, after: { is: empty } }
explanation: >-
  Unless told otherwise, the group owns its member lists. Members from `vault_identity_group_member_entity_ids` are
  removed by one apply and added by the next.
remedy: Set `external_member_entity_ids` or `external_member_group_ids` on the group.
url: https://github.com/hashicorp/terraform-provider-vault/issues/1743
example: |
  ~ member_entity_ids = [
      - "7e2d9a41-3c58-4f6b-a1d0-52b8e6c4f937",
    ]
lookalike: |
  ~ member_entity_ids = [
      + "7e2d9a41-3c58-4f6b-a1d0-52b8e6c4f937",
    ]
