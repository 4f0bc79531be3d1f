id: azurerm-storage-account-domain-filled-in
title: Azure fills in the file shares' domain
types: [azurerm_storage_account]
match:
  - path: azure_files_authentication.active_directory
    change: removed
    where:
      - { at: /azure_files_authentication.directory_type, after: AADDS, orHidden: true }
explanation: >-
  With `directory_type = "AADDS"`, Azure looks the domain up itself and reports it as an `active_directory` block.
  With another directory type, the block holds settings that someone gave, and removing it is a real change.
remedy: For `AADDS`, upgrade the provider or ignore changes to the block.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/11997
example: |
  ~ azure_files_authentication {
      - active_directory {
          - domain_name = "corp.example.com" -> null
        }
        # (1 unchanged attribute hidden)
    }
lookalike: |
  ~ azure_files_authentication {
      ~ directory_type = "AD" -> "AADDS"
    }
