id: azuread-application-redirect-uris-removed
title: The application drops redirect URIs that may be set elsewhere
types: [azuread_application]
actions: [update]
match:
  - path: web.redirect_uris
    change: removed
    where:
      - { at: redirect_uris, after: { is: empty } }
  - path: public_client.redirect_uris
    change: removed
    where:
      - { at: redirect_uris, after: { is: empty } }
  - path: single_page_application.redirect_uris
    change: removed
    where:
      - { at: redirect_uris, after: { is: empty } }
explanation: >-
  `azuread_application` owns these lists, and removes what `azuread_application_redirect_uris` added. Sign-ins to a
  removed URI fail, and the API refuses to remove an application's default one.
remedy: Use `azuread_application_registration` with the separate resources, or ignore changes to the block.
url: https://github.com/hashicorp/terraform-provider-azuread/issues/1695
alsoReported:
  - https://github.com/hashicorp/terraform-provider-azuread/issues/799
example: |
  ~ web {
      ~ redirect_uris = [
          - "https://shop.example.com/callback",
        ]
    }
lookalike: |
  ~ web {
      ~ redirect_uris = [
          + "https://shop.example.com/callback",
        ]
    }
