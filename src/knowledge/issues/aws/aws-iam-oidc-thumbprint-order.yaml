id: aws-iam-oidc-thumbprint-order
title: Thumbprints in another order
types: [aws_iam_openid_connect_provider]
match:
  - path: thumbprint_list
    change: reordered
class: cosmetic
explanation: >-
  IAM trusts a certificate that matches any thumbprint in the list. A list built from `tls_certificate` can come out in
  a different order on each run.
remedy: Wrap the list in `sort()`.
url: https://github.com/terraform-aws-modules/terraform-aws-iam/pull/407
example:
  before: { thumbprint_list: [1c58a3a8, 6938fd4d] }
  after: { thumbprint_list: [6938fd4d, 1c58a3a8] }
lookalike:
  before: { thumbprint_list: [1c58a3a8, 6938fd4d] }
  after: { thumbprint_list: [6938fd4d, f879abce] }
