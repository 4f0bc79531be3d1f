id: aws-iam-server-certificate-line-endings
title: IAM tidies a certificate's line endings
types: [aws_iam_server_certificate]
match:
  - path: certificate_*
    same: whitespace
class: cosmetic
explanation: >-
  IAM converts Windows line endings and drops a final newline. Older providers took the result for another certificate
  and replaced it on every apply.
remedy: Convert the files with `dos2unix`, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/1215
alsoReported:
  - https://github.com/hashicorp/terraform/issues/2625
  - https://github.com/hashicorp/terraform/issues/3837
  - https://github.com/hashicorp/terraform/issues/2409
example:
  before: { certificate_body: MIIB

        AQAB }
  after: { certificate_body: "MIIB\r\nAQAB\r\n" }
lookalike:
  before: { certificate_body: MIIB

        AQAB }
  after: { certificate_body: "MIIB\r\nAQAC\r\n" }
