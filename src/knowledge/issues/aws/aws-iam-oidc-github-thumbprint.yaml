id: aws-iam-oidc-github-thumbprint
title: IAM doesn't check GitHub's thumbprint
types: [aws_iam_openid_connect_provider]
actions: [update]
match:
  - path: thumbprint_list
    where:
      - { at: /id, before: { matches: /token\.actions\.githubusercontent\.com$ } }
explanation: >-
  GitHub serves more than one certificate chain, so a list taken from `tls_certificate` changes between runs. IAM
  verifies this issuer against its own trusted authorities instead.
remedy: Remove `thumbprint_list` and the data source.
url: https://github.com/terraform-aws-modules/terraform-aws-iam/issues/427
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/35112
example: |2
    id = "arn:aws:iam::111122223333:oidc-provider/token.actions.githubusercontent.com"
  ~ thumbprint_list = [
      - "1c58a3a8",
      + "6938fd4d",
    ]
lookalike: |2
    id = "arn:aws:iam::111122223333:oidc-provider/id.example.com"
  ~ thumbprint_list = [
      - "1c58a3a8",
      + "6938fd4d",
    ]
