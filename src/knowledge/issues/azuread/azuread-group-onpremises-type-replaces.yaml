id: azuread-group-onpremises-type-replaces
title: A group is replaced to unset its writeback type
types: [azuread_group]
actions: [replace]
match:
  - path: onpremises_group_type
    change: removed
explanation: >-
  Provider 2.37.0 wrote this field to groups, and the API can't clear it, so 2.37.1 plans a new group. That has a new
  object id, and loses its role assignments and any members added by hand.
remedy: Upgrade the provider, or add `onpremises_group_type` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-azuread/issues/1072
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azuread/issues/1067
example: |
  - onpremises_group_type = "UniversalSecurityGroup" -> null # forces replacement
lookalike: |
  ~ assignable_to_role = false -> true # forces replacement
