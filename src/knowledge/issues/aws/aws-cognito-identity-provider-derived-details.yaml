id: aws-cognito-identity-provider-derived-details
title: Cognito derives these provider details
types: [aws_cognito_identity_provider]
match:
  - path: provider_details.ActiveEncryptionCertificate
    change: removed
  - path: provider_details.S*RedirectBindingURI
    change: removed
  - path: provider_details.attributes_url_add_attributes
    change: removed
  - path: provider_details.*_url
    change: removed
    before: { matches: '^https://([\w-]+\.)*(google|googleapis|facebook|amazon|apple)\.com/' }
  - path: provider_details.oidc_issuer
    change: removed
    before: [https://accounts.google.com, https://appleid.apple.com]
  - path: provider_details.token_request_method
    change: removed
class: server-default
explanation: >-
  Cognito adds the endpoints of a social provider, and what it reads from SAML metadata, to `provider_details`. The
  provider plans to remove them on every run, and Cognito adds them again.
remedy: Write the reported keys, or add them to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/4831
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/4807
  - https://github.com/hashicorp/terraform-provider-aws/issues/35588
  - https://github.com/hashicorp/terraform-provider-aws/issues/42157
  - https://github.com/hashicorp/terraform/issues/18745
  - https://github.com/lgallard/terraform-aws-cognito-user-pool/issues/135
example: |
  ~ provider_details = {
      - "token_request_method" = "POST" -> null
        # (3 unchanged elements hidden)
    }
lookalike: |
  ~ provider_details = {
      - "authorize_scopes" = "email" -> null
        # (3 unchanged elements hidden)
    }
