id: azapi-subnet-service-endpoints-order
title: Azure sorts service endpoints
types: [azapi_resource, azapi_update_resource]
match:
  - path: body.properties.serviceEndpoints
    same: order
class: cosmetic
explanation: >-
  Azure returns a subnet's service endpoints in alphabetical order, and the provider compares them by position. The
  subnet has the same endpoints.
remedy: Sort the endpoints by service.
url: https://github.com/Azure/terraform-azurerm-avm-res-network-virtualnetwork/issues/39
alsoReported:
  - https://github.com/Azure/terraform-azurerm-avm-res-network-virtualnetwork/pull/130
example: |
  ~ body = {
      ~ properties = {
          ~ serviceEndpoints = [
              - {
                  - service = "Microsoft.Sql"
                },
                {
                    service = "Microsoft.Web"
                },
              + {
                  + service = "Microsoft.Sql"
                },
            ]
        }
    }
lookalike: |
  ~ body = {
      ~ properties = {
          ~ serviceEndpoints = [
              - {
                  - service = "Microsoft.Sql"
                },
                {
                    service = "Microsoft.Web"
                },
              + {
                  + service = "Microsoft.Storage"
                },
            ]
        }
    }
