id: azurerm-container-app-secrets-reprinted
title: Secret blocks are reprinted together
types: [azurerm_container_app, azurerm_container_app_job]
actions: [update]
match:
  - path: secret
    change: removed
explanation: >-
  The secrets are a sensitive set, so the plan can't show which one differs. Their order, or a `value` beside
  `key_vault_secret_id`, is enough to print them all as removed and added.
remedy: Leave `value` out of Key Vault references, and check that no secret is missing from the configuration.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/31376
example: |
  - secret {
      - name = "db-password" -> null
    }
lookalike: |
  + secret {
      + name = "db-password"
    }
