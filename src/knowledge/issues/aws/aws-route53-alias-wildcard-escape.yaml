id: aws-route53-alias-wildcard-escape
title: Route 53 writes `*` as `\052`
types: [aws_route53_record]
match:
  - path: alias.name
    before: { matches: ^\\052\.(?<rest>.+?)\.?$ }
    after: { matches: '^\*\.{{rest}}\.?$' }
class: cosmetic
explanation: >-
  Route 53 returns the asterisk of a name as an octal escape, and the provider didn't decode it in alias targets.
remedy: Upgrade the provider, or write `\\052` for the asterisk.
url: https://github.com/hashicorp/terraform-provider-aws/issues/21845
example: |
  ~ alias {
      ~ name = "\\052.api.example.com" -> "*.api.example.com"
    }
lookalike: |
  ~ alias {
      ~ name = "\\052.api.example.com" -> "*.www.example.com"
    }
