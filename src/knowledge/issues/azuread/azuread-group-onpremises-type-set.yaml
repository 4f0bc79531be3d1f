id: azuread-group-onpremises-type-set
title: A new default is written to the group for good
types: [azuread_group]
actions: [update]
match:
  - path: onpremises_group_type
    before: { is: zero }
    after: UniversalSecurityGroup
class: real
explanation: >-
  Provider 2.37.0 plans this default even with writeback off. Applying it really sets the field, and the API can't unset
  it afterwards.
remedy: Unless you want writeback, upgrade past 2.37.0 before you apply.
url: https://github.com/hashicorp/terraform-provider-azuread/issues/1067
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azuread/issues/1072
example: |
  + onpremises_group_type = "UniversalSecurityGroup"
lookalike: |
  + description = "Support staff"
