id: aws-acm-imported-certificate-logging-off
title: An imported certificate reports transparency logging as off
types: [aws_acm_certificate]
match:
  - path: options
    change: removed
    before: { only: { certificate_transparency_logging_preference: DISABLED } }
    where:
      - { at: /type, before: IMPORTED, orHidden: true }
  - path: options.certificate_transparency_logging_preference
    before: DISABLED
    after: { is: zero }
    where:
      - { at: /type, before: IMPORTED, orHidden: true }
class: server-default
assumption: The certificate was imported into ACM, not issued by it.
explanation: >-
  ACM doesn't log certificates that it didn't issue, and reports `DISABLED` for them. Older providers replace the
  certificate over it, which fails while a load balancer uses it.
remedy: Upgrade the provider, or add `options` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/10167
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/29634
  - https://github.com/hashicorp/terraform-provider-aws/pull/29763
example: |2
    type = "IMPORTED"
  - options {
      - certificate_transparency_logging_preference = "DISABLED" -> null # forces replacement
    }
lookalike: |2
    type = "AMAZON_ISSUED"
  - options {
      - certificate_transparency_logging_preference = "DISABLED" -> null # forces replacement
    }
