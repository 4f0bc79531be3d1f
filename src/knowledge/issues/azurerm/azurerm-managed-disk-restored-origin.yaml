id: azurerm-managed-disk-restored-origin
title: A restored disk is replaced by an empty one
types: [azurerm_managed_disk]
actions: [replace]
match:
  - path: create_option
    before: [Restore, Copy, Upload, Import, FromImage]
    after: Empty
  - path: source_resource_id
    change: removed
explanation: >-
  A backup restore or a failover leaves a disk whose `create_option` records where it came from. The provider would
  delete it, with its data, to match how the first disk was made.
remedy: Ignore changes to `create_option`, `source_resource_id`, `source_uri` and `storage_account_id`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/28431
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/17792
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/29831
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/3421
example: |
  ~ create_option = "Restore" -> "Empty" # forces replacement
lookalike: |
  ~ zone = "1" -> "2" # forces replacement
