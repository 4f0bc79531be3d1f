id: aws-acm-certificate-validation-none
title: '`NONE` replaces a certificate that ACM issued'
types: [aws_acm_certificate]
match:
  - path: validation_method
    before: [EMAIL, DNS]
    after: NONE
explanation: >-
  `NONE` describes a certificate that was issued elsewhere. One that ACM issued keeps its method after an import into
  Terraform, and any other value requests a new certificate.
remedy: >-
  Write the method that the state has.
url: https://github.com/terraform-aws-modules/terraform-aws-acm/issues/103
example: |2
    # aws_acm_certificate.main must be replaced
  -/+ resource "aws_acm_certificate" "main" {
        ~ validation_method = "EMAIL" -> "NONE" # forces replacement
      }
lookalike: |2
    # aws_acm_certificate.main must be replaced
  -/+ resource "aws_acm_certificate" "main" {
        ~ validation_method = "EMAIL" -> "DNS" # forces replacement
      }
