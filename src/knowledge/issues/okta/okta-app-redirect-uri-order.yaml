id: okta-app-redirect-uri-order
title: The order of redirect URIs can matter
types: [okta_app_oauth]
match:
  - path: redirect_uris
    change: reordered
class: real
explanation: >-
  Okta tries the URIs in order, so a wildcard that comes first can take a request meant for an exact one.
remedy: List exact URIs before wildcards, with provider 3.30.0 or later.
url: https://github.com/okta/terraform-provider-okta/issues/1170
example: |
  ~ redirect_uris = [
      - "https://app.example.com/back",
        "https://*.example.com/back",
      + "https://app.example.com/back",
    ]
lookalike: |
  ~ redirect_uris = [
      - "https://app.example.com/back",
        "https://*.example.com/back",
      + "https://www.example.com/back",
    ]
