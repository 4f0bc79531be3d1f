id: azurerm-virtual-machine-data-disk-resize
title: A data disk can't be resized through its machine
types: [azurerm_virtual_machine]
actions: [update]
match:
  - path: storage_data_disk.disk_size_gb
    change: grows
explanation: >-
  This resource sends the new size as part of the machine, and Azure has refused that for attached managed disks.
remedy: Resize the disk itself and then write the new size, or manage it with `azurerm_managed_disk`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/2534
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/345
example: |
  ~ storage_data_disk {
        name = "data"
      ~ disk_size_gb = 128 -> 256
    }
lookalike: |
  ~ vm_size = "Standard_B2s" -> "Standard_B4ms"
