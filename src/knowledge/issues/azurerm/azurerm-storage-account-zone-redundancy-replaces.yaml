id: azurerm-storage-account-zone-redundancy-replaces
title: Changing zone redundancy deletes the account
types: [azurerm_storage_account]
actions: [replace]
match:
  - path: account_replication_type
    before: [LRS, GRS, RAGRS]
    after: [ZRS, GZRS, RAGZRS]
  - path: account_replication_type
    before: [ZRS, GZRS, RAGZRS]
    after: [LRS, GRS, RAGRS]
explanation: >-
  The provider replaces an account to move it to or from zone redundancy, and all its data goes with it. Azure can
  convert the account in place.
remedy: Start the conversion in the portal or the CLI, and change the configuration when it has finished.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/32049
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/12589
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/12271
example: |
  ~ account_replication_type = "LRS" -> "ZRS" # forces replacement
lookalike: |
  ~ account_tier = "Standard" -> "Premium" # forces replacement
