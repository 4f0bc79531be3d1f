id: azurerm-api-management-policy-indentation
title: API Management re-indents policy XML
types:
  [
    azurerm_api_management_api_policy,
    azurerm_api_management_*policy,
    azurerm_api_management_policy_fragment,
    azurerm_api_management,
  ]
match:
  - path: xml_content
    same: whitespace
  - path: policy.xml_content
    same: whitespace
  - path: value
    same: whitespace
explanation: >-
  API Management parses a policy and returns it with tabs and Windows line endings. The elements and their values are
  the same on both sides.
remedy: >-
  Indent the file with tabs, end its lines with CRLF and drop the final newline, so that it reads as Azure returns it.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/11230
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/23388
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/29521
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/32483
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/6441
example: |
  ~ xml_content = <<-EOT
        <policies>
      - 	<inbound>
      - 		<base />
      - 	</inbound>
      +   <inbound>
      +     <base />
      +   </inbound>
        </policies>
    EOT
lookalike: |
  ~ xml_content = <<-EOT
        <policies>
      - 	<inbound>
      - 		<base />
      - 	</inbound>
      +   <inbound>
      +     <rate-limit calls="5" renewal-period="60" />
      +   </inbound>
        </policies>
    EOT
