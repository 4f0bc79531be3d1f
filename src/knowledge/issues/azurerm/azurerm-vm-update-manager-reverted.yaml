id: azurerm-vm-update-manager-reverted
title: The machine leaves Update Manager's schedule
types: [azurerm_windows_virtual_machine, azurerm_linux_virtual_machine]
actions: [update]
match:
  - path: patch_mode
    before: AutomaticByPlatform
    after: [ImageDefault, AutomaticByOS]
  - path: patch_assessment_mode
    before: AutomaticByPlatform
    after: [ImageDefault, AutomaticByOS]
  - path: bypass_platform_safety_checks_on_user_schedule_enabled
    before: true
    after: { is: zero }
class: real
explanation: >-
  Update Manager or a policy sets these arguments outside Terraform. Going back to the provider's defaults stops the
  platform's assessments or scheduled patching.
remedy: Write the present values in the configuration, or ignore changes to them.
url: https://github.com/aztfmod/terraform-azurerm-caf/issues/2121
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/21690
example: |
  ~ patch_assessment_mode = "AutomaticByPlatform" -> "ImageDefault"
lookalike: |
  ~ patch_assessment_mode = "ImageDefault" -> "AutomaticByPlatform"
