id: azurerm-vm-patch-mode-conflict
title: Automatic patching needs automatic updates
types: [azurerm_windows_virtual_machine]
actions: [update]
match:
  - path: patch_mode
    before: Manual
    after: AutomaticByOS
    where:
      - { at: enable_automatic_updates, after: false, orHidden: true }
      - { at: automatic_updates_enabled, after: { not: true }, orHidden: true }
explanation: >-
  A machine created without automatic updates gets the patch mode `Manual`, while the provider's default is
  `AutomaticByOS`. Azure rejects that mode for such a machine.
remedy: Write `patch_mode = "Manual"` where automatic updates are off.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/9574
example: |
  ~ patch_mode = "Manual" -> "AutomaticByOS"
    # (4 unchanged attributes hidden)
lookalike: |
  ~ patch_mode = "Manual" -> "AutomaticByPlatform"
