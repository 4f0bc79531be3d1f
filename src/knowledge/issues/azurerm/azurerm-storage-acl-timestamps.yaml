id: azurerm-storage-acl-timestamps
title: Stored access policies come back with seven decimals
types: [azurerm_storage_share, azurerm_storage_table]
match:
  - path: acl.access_policy.start
    same: timestamp
  - path: acl.access_policy.expiry
    same: timestamp
class: cosmetic
explanation: >-
  The storage API returns a policy's start and expiry with seven decimal places. The instant is the same, but the whole
  `acl` block is reprinted.
remedy: Write the times as Azure does, such as `2030-01-01T00:00:00.0000000Z`.
url: https://github.com/jenkins-infra/azure/pull/600
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/pull/6942
example: |
  ~ acl {
        id = "reader"
      ~ access_policy {
          ~ expiry = "2030-01-01T00:00:00.0000000Z" -> "2030-01-01T00:00:00Z"
        }
    }
lookalike: |
  ~ acl {
        id = "reader"
      ~ access_policy {
          ~ expiry = "2030-01-01T00:00:00.0000000Z" -> "2031-01-01T00:00:00Z"
        }
    }
