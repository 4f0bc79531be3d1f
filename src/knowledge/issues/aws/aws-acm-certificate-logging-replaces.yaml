id: aws-acm-certificate-logging-replaces
title: Transparency logging doesn't need a new certificate
types: [aws_acm_certificate]
actions: [replace]
match:
  - path: options.certificate_transparency_logging_preference
    before: [ENABLED, DISABLED]
    after: [ENABLED, DISABLED]
explanation: >-
  Older providers request a new certificate to change this option. ACM can change it on an issued certificate.
remedy: Upgrade the provider before you apply this.
url: https://github.com/terraform-aws-modules/terraform-aws-acm/issues/52
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/pull/29763
example: |
  ~ options {
      ~ certificate_transparency_logging_preference = "DISABLED" -> "ENABLED" # forces replacement
    }
lookalike: |
  ~ options {
      ~ certificate_transparency_logging_preference = "DISABLED" -> "ENABLED"
    }
