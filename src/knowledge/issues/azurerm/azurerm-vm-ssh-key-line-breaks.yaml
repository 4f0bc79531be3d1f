id: azurerm-vm-ssh-key-line-breaks
title: An SSH key is wrapped over several lines
types: [azurerm_linux_virtual_machine, azurerm_linux_virtual_machine_scale_set, azurerm_kubernetes_cluster]
match:
  - path: admin_ssh_key.public_key
    same: whitespace
  - path: linux_profile.ssh_key.key_data
    same: whitespace
class: cosmetic
explanation: >-
  Keys made in the portal come back with line breaks in them, and key files end with one. The key itself is the same on
  both sides.
remedy: Wrap the key in `trimspace()`, and use provider 2.41.0 or later for imported machines.
url: https://github.com/hashicorp/terraform/issues/26862
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/pull/9897
example: |
  ~ admin_ssh_key {
      ~ public_key = "ssh-rsa AAAAB3NzaC1yc2EAAAADAQAB\r\n" -> "ssh-rsa AAAAB3NzaC1yc2EAAAADAQAB" # forces replacement
    }
lookalike: |
  ~ admin_ssh_key {
      ~ public_key = "ssh-rsa AAAAB3NzaC1yc2EAAAADAQAB\r\n" -> "ssh-rsa AAAAB3NzaC1yc2EAAAADBBBB" # forces replacement
    }
