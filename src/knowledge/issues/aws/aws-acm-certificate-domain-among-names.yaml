id: aws-acm-certificate-domain-among-names
title: The main domain is always among the names
types: [aws_acm_certificate]
match:
  - path: subject_alternative_names
    change: added
    where:
      - { at: /domain_name, changed: false, before: { matches: '^{{after}}$' } }
  - path: subject_alternative_names
    change: removed
    where:
      - { at: /domain_name, changed: false, after: { matches: '^{{before}}$' } }
class: cosmetic
explanation: >-
  A certificate always covers its `domain_name`, and provider versions differ on whether they list it among the
  alternative names. Repeating it there replaces the certificate on every apply.
remedy: Leave the main domain out of `subject_alternative_names`, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/4935
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/13388
  - https://github.com/terraform-aws-modules/terraform-aws-acm/issues/86
example: |2
    domain_name = "example.com"
  ~ subject_alternative_names = [
      + "example.com",
        "www.example.org",
    ]
lookalike: |2
    domain_name = "example.com"
  ~ subject_alternative_names = [
      + "example.net",
        "www.example.org",
    ]
