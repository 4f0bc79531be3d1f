id: azuread-application-resource-access-order
title: The same permissions in another order
types: [azuread_application]
match:
  - path: required_resource_access.resource_access
    same: order
class: cosmetic
explanation: >-
  The permissions that an application asks of an API are a list inside a set, so a new order reprints the whole block.
  The application asks for the same access.
remedy: Write the `resource_access` blocks in the order that the state has them.
url: https://github.com/hashicorp/terraform-provider-azuread/issues/1182
example: |
  - required_resource_access {
      - resource_app_id = "00000003-0000-0000-c000-000000000000" -> null
      - resource_access {
          - id = "7c1e4b52-9a03-4d6f-b8e1-25f0a7d3c964" -> null
          - type = "Scope" -> null
        }
      - resource_access {
          - id = "7c1e4b52-9a03-4d6f-b8e1-25f0a7d3c111" -> null
          - type = "Scope" -> null
        }
    }
  + required_resource_access {
      + resource_app_id = "00000003-0000-0000-c000-000000000000"
      + resource_access {
          + id = "7c1e4b52-9a03-4d6f-b8e1-25f0a7d3c111"
          + type = "Scope"
        }
      + resource_access {
          + id = "7c1e4b52-9a03-4d6f-b8e1-25f0a7d3c964"
          + type = "Scope"
        }
    }
lookalike: |
  - required_resource_access {
      - resource_app_id = "00000003-0000-0000-c000-000000000000" -> null
      - resource_access {
          - id = "7c1e4b52-9a03-4d6f-b8e1-25f0a7d3c964" -> null
          - type = "Scope" -> null
        }
      - resource_access {
          - id = "7c1e4b52-9a03-4d6f-b8e1-25f0a7d3c111" -> null
          - type = "Scope" -> null
        }
    }
  + required_resource_access {
      + resource_app_id = "00000003-0000-0000-c000-000000000000"
      + resource_access {
          + id = "7c1e4b52-9a03-4d6f-b8e1-25f0a7d3c111"
          + type = "Role"
        }
      + resource_access {
          + id = "7c1e4b52-9a03-4d6f-b8e1-25f0a7d3c964"
          + type = "Role"
        }
    }
