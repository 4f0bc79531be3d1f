id: azurerm-app-configuration-store-id-case
title: A store's id comes back in another case
types: [azurerm_app_configuration_key, azurerm_app_configuration_feature]
match:
  - path: configuration_store_id
    same: case
class: cosmetic
explanation: >-
  The provider looks the store up from the key's address, and Azure returns its resource group in another case. The
  key is deleted and written again in the same store.
remedy: Add `configuration_store_id` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/24999
example: |
  ~ configuration_store_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/RG-SHOP/providers/Microsoft.AppConfiguration/configurationStores/shop" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-shop/providers/Microsoft.AppConfiguration/configurationStores/shop" # forces replacement
lookalike: |
  ~ configuration_store_id = "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/RG-SHOP/providers/Microsoft.AppConfiguration/configurationStores/shop" -> "/subscriptions/5b1f0c2e-7d43-4a96-8e20-c94a6d3f71b8/resourceGroups/rg-store/providers/Microsoft.AppConfiguration/configurationStores/shop" # forces replacement
