id: aws-wafv2-web-acl-shield-rule-removed
title: Shield's mitigation rule is removed
types: [aws_wafv2_web_acl]
actions: [update]
match:
  - path: rule
    change: removed
    before: { has: { name: { matches: ^ShieldMitigationRuleGroup } } }
class: real
explanation: Shield Advanced adds this rule for automatic DDoS mitigation. Applying really removes that protection.
remedy: Upgrade the provider, which leaves the rule alone.
url: https://github.com/hashicorp/terraform-provider-aws/issues/31670
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/32456
example: |
  - rule {
      - name = "ShieldMitigationRuleGroup_111122223333_1a2b" -> null
      - priority = 10000000 -> null
    }
lookalike: |
  - rule {
      - name = "rate-limit" -> null
      - priority = 10000000 -> null
    }
