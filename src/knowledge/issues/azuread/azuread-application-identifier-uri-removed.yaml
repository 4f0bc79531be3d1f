id: azuread-application-identifier-uri-removed
title: The application drops URIs that may be set elsewhere
types: [azuread_application]
actions: [update]
match:
  - path: identifier_uris
    change: removed
    where:
      - { at: /identifier_uris, after: { is: empty } }
class: real
explanation: >-
  `azuread_application` owns the whole list. A URI from `azuread_application_identifier_uri` or the portal is removed,
  and clients can no longer get tokens for it.
remedy: Add `identifier_uris` to `ignore_changes`, or use `azuread_application_registration`.
url: https://github.com/hashicorp/terraform-provider-azuread/issues/428
alsoReported:
  - https://github.com/pulumi/pulumi-azuread/issues/1036
example: |
  ~ identifier_uris = [
      - "api://7e2d9a41-3c58-4f6b-a1d0-52b8e6c4f937",
    ]
lookalike: |
  ~ identifier_uris = [
      + "api://7e2d9a41-3c58-4f6b-a1d0-52b8e6c4f937",
    ]
