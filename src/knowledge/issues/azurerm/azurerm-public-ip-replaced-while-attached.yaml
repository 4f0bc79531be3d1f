id: azurerm-public-ip-replaced-while-attached
title: An attached address can't be deleted
types: [azurerm_public_ip]
actions: [replace]
match:
  - where:
      - { at: /id, before: { matches: '^(?<id>.+)$' } }
      - at: ip_configuration.public_ip_address_id
        in: [azurerm_network_interface, azurerm_firewall]
        before: { matches: '^{{id}}$' }
        after: { is: unknown }
  - where:
      - { at: /id, before: { matches: '^(?<id>.+)$' } }
      - at: frontend_ip_configuration.public_ip_address_id
        in: [azurerm_lb, azurerm_application_gateway]
        before: { matches: '^{{id}}$' }
        after: { is: unknown }
explanation: >-
  Terraform deletes the old address before it updates the resource that uses it, and Azure refuses with
  `PublicIPAddressCannotBeDeleted`. It works only if that resource is replaced too, or the new address is made first.
remedy: >-
  Give the new address another name, and set `create_before_destroy = true` on it.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/15483
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/2566
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/3419
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/9602
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/29324
example: |
  # azurerm_public_ip.web must be replaced
  -/+ resource "azurerm_public_ip" "web" {
        ~ id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Network/publicIPAddresses/web" -> (known after apply)
        ~ name = "web" -> "web-1" # forces replacement
      }

    # azurerm_network_interface.web will be updated in-place
    ~ resource "azurerm_network_interface" "web" {
        ~ ip_configuration {
            ~ public_ip_address_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.Network/publicIPAddresses/web" -> (known after apply)
          }
      }
lookalike: |
  ~ name = "web" -> "web-1" # forces replacement
