id: azurerm-vm-agent-platform-updates
title: Azure decides on agent platform updates
types: [azurerm_windows_virtual_machine, azurerm_linux_virtual_machine]
match:
  - path: vm_agent_platform_updates_enabled
    before: true
    after: { is: zero }
class: server-default
introduced: 3.94.0
fixed: 4.26.0
explanation: >-
  The API made this flag read-only and reports it as on. The provider's default of false is ignored, so the diff returns
  after every apply.
remedy: Upgrade the provider, or ignore changes to the argument.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/27484
example: |
  ~ vm_agent_platform_updates_enabled = true -> false
lookalike: |
  ~ secure_boot_enabled = true -> false
