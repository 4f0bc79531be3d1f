id: azurerm-cognitive-deployment-default-filter
title: Azure assigns its default content filter
types: [azurerm_cognitive_deployment]
match:
  - path: rai_policy_name
    before: Microsoft.DefaultV2
    after: { is: zero }
class: server-default
fixed: 4.69.0
explanation: A deployment that names no content filter gets Microsoft's default one, and Azure reports its name.
remedy: Upgrade the provider, or write `rai_policy_name = "Microsoft.DefaultV2"`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/32061
example: |
  - rai_policy_name = "Microsoft.DefaultV2" -> null
lookalike: |
  - rai_policy_name = "strict" -> null
