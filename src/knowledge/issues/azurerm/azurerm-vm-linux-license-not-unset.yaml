id: azurerm-vm-linux-license-not-unset
title: A Linux license type can't be unset
types: [azurerm_linux_virtual_machine]
actions: [update]
match:
  - path: license_type
    change: removed
fixed: 4.26.0
explanation: >-
  Azure takes `None` to return a machine to pay-as-you-go, and these providers have no way to send it.
remedy: >-
  Upgrade the provider, or run `az vm update --license-type None`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/12424
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/28785
example: |
  - license_type = "RHEL_BYOS" -> null
lookalike: |
  + license_type = "RHEL_BYOS"
