id: azurerm-container-registry-replica-order
title: Replicas are read in alphabetical order
types: [azurerm_container_registry]
match:
  - path: georeplications
    same: order-of-shown
class: cosmetic
assumption: The replicas are alike in the settings that a text plan hides.
explanation: >-
  The provider sorts the replicas by location when it reads them, and compares them by position. The registry has the
  same replicas either way.
remedy: Write the `georeplications` blocks in alphabetical order of location.
url: https://github.com/hashicorp/terraform-provider-azurerm/pull/16678
example: |
  ~ georeplications {
      ~ location = "eastus" -> "westus"
    }
  ~ georeplications {
      ~ location = "westus" -> "eastus"
    }
lookalike: |
  ~ georeplications {
      ~ location = "eastus" -> "westus"
    }
  ~ georeplications {
      ~ location = "westus" -> "uksouth"
    }
