id: azurerm-certificate-replaced-in-use
title: A certificate that is in use can't be deleted
types: [azurerm_app_service_certificate, azurerm_container_app_environment_certificate]
actions: [replace]
match:
  - path: pfx_blob
  - path: key_vault_secret_id
  - path: certificate_blob_base64
explanation: >-
  New contents replace the certificate, and Azure refuses to delete the old one while a host name is bound to it.
remedy: Give each version its own name and set `create_before_destroy`, so that bindings move first.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/15595
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/22648
example: |
  ~ pfx_blob = (sensitive value) # forces replacement
lookalike: |
  ~ name = "shop" -> "store" # forces replacement
