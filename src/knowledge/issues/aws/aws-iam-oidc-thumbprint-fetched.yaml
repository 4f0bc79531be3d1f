id: aws-iam-oidc-thumbprint-fetched
title: IAM fetches a thumbprint when it is given none
types: [aws_iam_openid_connect_provider]
actions: [update]
match:
  - path: thumbprint_list
    change: removed
    where:
      - { at: /thumbprint_list, after: { is: empty } }
explanation: >-
  With `thumbprint_list = []`, IAM looks up the issuer's thumbprint itself, and every plan then tries to empty the list
  again. Dropping a thumbprint that was pinned prints the same diff, and IAM goes on trusting it.
remedy: Leave `thumbprint_list` out, or set it to `null`. To stop trusting a thumbprint, list another in its place.
url: https://github.com/hashicorp/terraform-provider-aws/issues/40509
alsoReported:
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/3607
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/3601
  - https://github.com/terraform-aws-modules/terraform-aws-eks/pull/3673
example: |
  ~ thumbprint_list = [
      - "06b25927",
    ]
lookalike: |
  ~ thumbprint_list = [
      - "06b25927",
        "6938fd4d",
    ]
