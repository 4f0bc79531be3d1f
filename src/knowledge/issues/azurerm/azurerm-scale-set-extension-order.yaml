id: azurerm-scale-set-extension-order
title: A scale set's extensions have no order
types: [azurerm_windows_virtual_machine_scale_set, azurerm_linux_virtual_machine_scale_set]
match:
  - path: extension
    same: order
class: cosmetic
fixed: 2.60.0
explanation: >-
  Azure keeps extensions in its own order, and only `provision_after_extensions` decides when they run. Older providers
  compare them by position.
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/11367
example: |
  ~ extension {
      ~ name = "health" -> "monitor"
    }
  ~ extension {
      ~ name = "monitor" -> "health"
    }
lookalike: |
  ~ extension {
      ~ name = "health" -> "monitor"
    }
  ~ extension {
      ~ name = "monitor" -> "script"
    }
