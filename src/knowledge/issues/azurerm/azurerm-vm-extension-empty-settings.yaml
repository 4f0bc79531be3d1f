id: azurerm-vm-extension-empty-settings
title: Empty settings aren't read back
types: [azurerm_virtual_machine_extension, azurerm_virtual_machine_scale_set_extension]
actions: [update]
match:
  - path: settings
    before: { is: zero }
    after: { matches: '^\s*\{\s*\}\s*$' }
class: cosmetic
explanation: Azure stores nothing for an empty settings object, so the provider finds `{}` missing on every plan.
remedy: Leave `settings` out.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/17788
example: |
  + settings = "{}"
lookalike: |
  + settings = "{\"port\":80}"
