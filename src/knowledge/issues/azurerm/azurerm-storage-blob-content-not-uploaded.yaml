id: azurerm-storage-blob-content-not-uploaded
title: New content isn't uploaded
types: [azurerm_storage_blob]
actions: [update]
match:
  - path: source_content
    change: changed
class: replacement
alerts: [silently-ignored]
introduced: 4.3.0
fixed: 4.4.0
warnIfVersionUnknown: true
explanation: >-
  The provider uploads a blob only when it creates it. Release 4.3.0 plans new content as an update, so the apply
  succeeds and the blob stays as it was.
remedy: >-
  Upgrade the provider, and apply with `-replace` if the state already holds the new content.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/27498
example: |
  ~ source_content = "one" -> "two"
lookalike: |
  ~ access_tier = "Hot" -> "Cool"
