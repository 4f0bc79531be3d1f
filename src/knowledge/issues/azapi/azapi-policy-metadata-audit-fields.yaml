id: azapi-policy-metadata-audit-fields
title: Azure records who changed a policy in its metadata
types: [azapi_resource]
match:
  - path: body.properties.metadata.createdBy
    after: { is: 'null' }
  - path: body.properties.metadata.createdOn
    after: { is: 'null' }
  - path: body.properties.metadata.updatedBy
    after: { is: 'null' }
  - path: body.properties.metadata.updatedOn
    after: { is: 'null' }
class: server-default
explanation: >-
  Azure writes the author and time of each change into a policy's `metadata`. The apply clears them in the request, and
  Azure fills them in again.
remedy: Ignore changes to these four keys.
url: https://github.com/Azure/Azure-Landing-Zones/issues/4274
example: |
  ~ body = {
      ~ properties = {
          ~ metadata = {
              ~ updatedOn = "2026-03-02T09:15:00Z" -> null
            }
        }
    }
lookalike: |
  ~ body = {
      ~ properties = {
          ~ metadata = {
              ~ category = "Tags" -> null
            }
        }
    }
