id: azapi-output-recomputed
title: '`output` is read again after any update'
types: [azapi_resource, azapi_update_resource, azapi_resource_action]
actions: [update]
match:
  - path: output
    after: { is: unknown }
    where:
      - { at: /body, changed: true }
  - path: output
    after: { is: unknown }
    where:
      - { at: /location, changed: true }
class: server-default
assumption: >-
  The write-only `sensitive_body`, which no plan shows, is unchanged.
explanation: >-
  `output` holds Azure's response and is never sent. It turns unknown whenever the body is updated, and so do the
  values that refer to it.
remedy: Narrow it with `response_export_values`, or set `disable_default_output` on the provider.
url: https://github.com/Azure/terraform-provider-azapi/issues/763
alsoReported:
  - https://github.com/Azure/terraform-provider-azapi/issues/1239
example: |
  ~ body = {
      ~ kind = "Storage" -> "StorageV2"
    }
  ~ output = jsonencode({}) -> (known after apply)
lookalike: |
  ~ output = jsonencode({}) -> (known after apply)
