id: azurerm-disk-shrinks
title: A disk can't shrink
types: [azurerm_managed_disk, azurerm_windows_virtual_machine, azurerm_linux_virtual_machine]
actions: [update]
match:
  - path: disk_size_gb
    change: shrinks
  - path: os_disk.disk_size_gb
    change: shrinks
class: replacement
alerts: [apply-may-fail]
explanation: >-
  Azure only makes disks larger. The plan shows an update, but the apply is refused. Often the disk was enlarged outside
  Terraform and the configuration still has the old size.
remedy: Write the current size. For a smaller disk, create a new one and copy the data.
url: https://github.com/hashicorp/terraform-provider-azurerm/pull/6162
alsoReported:
  - https://github.com/MicrosoftDocs/azure-docs/issues/40633
example: |
  ~ disk_size_gb = 256 -> 128
lookalike: |
  ~ disk_size_gb = 256 -> 512
