id: aws-route53-name-trailing-dot
title: A name, with and without its final dot
types: [aws_route53_zone, aws_route53_record, aws_route53_resolver_rule]
match:
  - path: name
    same: trailing-dot
  - path: domain_name
    same: trailing-dot
class: cosmetic
explanation: >-
  Route 53 treats every name as fully qualified. Older providers kept the final dot on import and then took the name for
  a new one.
remedy: Upgrade the provider, or write the name as the state has it.
url: https://github.com/hashicorp/terraform-provider-aws/issues/241
alsoReported:
  - https://github.com/hashicorp/terraform/issues/8511
  - https://github.com/hashicorp/terraform/issues/6511
  - https://github.com/hashicorp/terraform-provider-aws/issues/11147
example: |
  ~ name = "example.com." -> "example.com" # forces replacement
lookalike: |
  ~ name = "example.com." -> "example.org" # forces replacement
