id: ibm-is-vpc-address-prefix-management
title: An unrecorded prefix mode replaces the VPC
types: [ibm_is_vpc]
actions: [replace]
match:
  - path: address_prefix_management
    change: added
fixed: 1.33.0
explanation: >-
  This argument is used only at creation and never read back. Where the state lacks it, as after an import, these
  providers rebuild the VPC to set it.
remedy: Upgrade the provider, or ignore changes to `address_prefix_management`.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3082
example: |
  + address_prefix_management = "auto" # forces replacement
lookalike: |
  ~ address_prefix_management = "auto" -> "manual" # forces replacement
