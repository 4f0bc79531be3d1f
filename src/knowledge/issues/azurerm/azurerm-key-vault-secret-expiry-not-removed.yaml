id: azurerm-key-vault-secret-expiry-not-removed
title: A secret's expiry date isn't cleared by an update
types: [azurerm_key_vault_secret]
match:
  - path: expiration_date
    change: removed
explanation: >-
  Key Vault keeps the date of an existing version when an update leaves it out, so the secret can still expire.
  Providers 4.21.0 to 4.23.0 replaced the secret instead.
remedy: Write a new value in the same apply, which makes a new version, and check its date afterwards.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/28355
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/28914
example: |
  - expiration_date = "2027-06-01T00:00:00Z" -> null
lookalike: |
  + expiration_date = "2027-06-01T00:00:00Z"
