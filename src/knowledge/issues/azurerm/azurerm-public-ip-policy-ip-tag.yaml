id: azurerm-public-ip-policy-ip-tag
title: The subscription tags every public address
types: [azurerm_public_ip]
match:
  - path: ip_tags.FirstPartyUsage
    before: /Unprivileged
    after: { is: 'null' }
class: server-default
assumption: The subscription adds this tag to every new address.
explanation: >-
  Some subscriptions add this IP tag to each address when it is made. IP tags can't be changed, so the provider plans a
  new address, which would be tagged again.
remedy: Write the tag in `ip_tags`, or ignore changes to it.
url: https://github.com/Azure/terraform-azurerm-avm-ptn-alz-connectivity-hub-and-spoke-vnet/pull/150
alsoReported:
  - https://github.com/microsoft/edge-ai/pull/607
example: |
  ~ ip_tags = { # forces replacement
      - "FirstPartyUsage" = "/Unprivileged" -> null
    }
lookalike: |
  ~ ip_tags = { # forces replacement
      - "RoutingPreference" = "Internet" -> null
    }
