id: azurerm-key-vault-date-spelling
title: Key Vault keeps whole seconds in UTC
types: [azurerm_key_vault_secret, azurerm_key_vault_key]
match:
  - path: '*_date'
    same: timestamp
  - path: '*_date'
    before: { matches: '^(?<second>[\d-]+T[\d:]+)Z$' }
    after: { matches: '^{{second}}\.\d+Z$' }
class: cosmetic
explanation: >-
  Key Vault stores a date as a number of seconds, so it drops a fraction or a time zone. Each update stores the date
  that is already there.
remedy: Format the date in UTC with `formatdate("YYYY-MM-DD'T'hh:mm:ssZ", …)`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/27922
example: |
  ~ expiration_date = "2028-03-04T09:30:15Z" -> "2028-03-04T09:30:15.4821Z"
lookalike: |
  ~ expiration_date = "2028-03-04T09:30:15Z" -> "2029-03-04T09:30:15.4821Z"
