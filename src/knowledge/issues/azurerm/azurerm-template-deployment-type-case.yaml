id: azurerm-template-deployment-type-case
title: Azure capitalises a template's types
types: [azurerm_resource_group_template_deployment, azurerm_*_template_deployment]
match:
  - path: template_content.parameters.*.type
    same: case
  - path: template_content.outputs.*.type
    same: case
class: cosmetic
explanation: >-
  Azure stores a template with `String` for `string`, and likewise for the other types of parameters and outputs. The
  template is the same, but each apply deploys it again.
remedy: Write the types as the state has them.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/12520
example: |
  ~ template_content = jsonencode(
      ~ {
          ~ parameters = {
              ~ size = {
                  ~ type = "String" -> "string"
                }
            }
        }
    )
lookalike: |
  ~ template_content = jsonencode(
      ~ {
          ~ parameters = {
              ~ size = {
                  ~ type = "String" -> "secureString"
                }
            }
        }
    )
