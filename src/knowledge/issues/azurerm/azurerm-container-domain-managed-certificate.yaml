id: azurerm-container-domain-managed-certificate
title: Azure binds a managed certificate after the apply
types: [azurerm_container_app_custom_domain]
actions: [replace]
match:
  - path: certificate_binding_type
    change: removed
  - path: container_app_environment_certificate_id
    change: removed
explanation: >-
  A managed certificate is issued and bound outside Terraform. The provider reads the binding as drift and replaces the
  domain, which then has no certificate.
remedy: Add `certificate_binding_type` and `container_app_environment_certificate_id` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/27362
example: |
  - certificate_binding_type = "SniEnabled" -> null # forces replacement
lookalike: |
  ~ name = "a.example.com" -> "b.example.com" # forces replacement
