id: azurerm-container-group-dns-reuse-policy
title: The DNS reuse policy is set only at creation
types: [azurerm_container_group]
actions: [update]
match:
  - path: dns_name_label_reuse_policy
    change: changed
class: replacement
alerts: [silently-ignored]
fixed: 4.24.0
warnIfVersionUnknown: true
explanation: >-
  The provider plans the new policy as an update and then sends nothing, so the group keeps the old one. Only a new
  container group can have another policy.
remedy: Replace the group on purpose, or upgrade the provider, which then plans the replacement.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/29020
example: |
  ~ dns_name_label_reuse_policy = "Unsecure" -> "TenantReuse"
lookalike: |
  ~ tags = {
      + "team" = "shop"
    }
