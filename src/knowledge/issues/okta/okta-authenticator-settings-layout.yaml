id: okta-authenticator-settings-layout
title: Authenticator settings differ only in layout
types: [okta_authenticator]
match:
  - path: settings
    same: document
  - path: provider_json
    same: document
class: cosmetic
explanation: >-
  The provider compared these settings as text, and Okta returns the JSON in its own layout. Both sides hold the same
  value.
remedy: Build the settings with `jsonencode()`, or upgrade the provider.
url: https://github.com/okta/terraform-provider-okta/issues/881
example: |
  ~ settings = "{\"allowedFor\":\"any\"}" -> "{ \"allowedFor\": \"any\" }"
lookalike: |
  ~ settings = "{\"allowedFor\":\"any\"}" -> "{ \"allowedFor\": \"recovery\" }"
