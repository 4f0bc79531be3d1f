id: azuread-application-id-prefix
title: An application's id gained a prefix
types:
  [
    azuread_application_password,
    azuread_application_certificate,
    azuread_application_federated_identity_credential,
    azuread_application_pre_authorized,
  ]
match:
  - path: application_object_id
    before: { matches: '^(/applications/)?(?<object>[0-9a-f-]{36})$' }
    after: { matches: '^(/applications/)?{{object}}$' }
class: cosmetic
introduced: 2.44.0
explanation: >-
  From 2.44.0 an application's `id` is `/applications/` followed by its object id. It is the same application, but a
  replaced password or certificate stops working for whoever holds it.
remedy: Upgrade the provider to 2.44.1 or later, or pass the application's `object_id`.
url: https://github.com/hashicorp/terraform-provider-azuread/issues/1218
example: |
  ~ application_object_id = "7c1e4b52-9a03-4d6f-b8e1-25f0a7d3c964" -> "/applications/7c1e4b52-9a03-4d6f-b8e1-25f0a7d3c964" # forces replacement
lookalike: |
  ~ application_object_id = "7c1e4b52-9a03-4d6f-b8e1-25f0a7d3c964" -> "/applications/0d2f4b52-9a03-4d6f-b8e1-25f0a7d3c964" # forces replacement
