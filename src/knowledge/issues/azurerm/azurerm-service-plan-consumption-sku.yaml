id: azurerm-service-plan-consumption-sku
title: A consumption plan can't be resized into another kind
types: [azurerm_service_plan]
actions: [update]
match:
  - path: sku_name
    before: [Y1, FC1]
    after: { matches: '^(EP|P|S|B|I|WS)\d' }
    where:
      - { at: os_type, after: Linux, orHidden: true }
  - path: sku_name
    before: { matches: '^(EP|P|S|B|I|WS)\d' }
    after: [Y1, FC1]
    where:
      - { at: os_type, after: Linux, orHidden: true }
class: replacement
assumption: >-
  The plan runs Linux, as the reported one does.
explanation: >-
  The provider plans a move between consumption and a premium or dedicated SKU as an update. These are different kinds
  of plan, and the update doesn't convert one into the other.
remedy: Create a new plan with the SKU that you want and move or recreate the apps on it.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/18135
example: |2
    os_type = "Linux"
  ~ sku_name = "Y1" -> "EP1"
lookalike: |
  ~ sku_name = "EP2" -> "EP1"
