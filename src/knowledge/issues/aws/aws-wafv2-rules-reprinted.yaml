id: aws-wafv2-rules-reprinted
title: One changed rule reprints the others
types: [aws_wafv2_web_acl, aws_wafv2_rule_group]
match:
  - path: rule.statement.managed_rule_group_statement.version
    before: { is: zero }
    after: { is: zero }
class: cosmetic
explanation: >-
  The state holds an empty version where the configuration has none, so unchanged rules are printed as removed and
  added. WAF takes all the rules in one call, and none is ever missing.
remedy: Nothing is needed for rules that come back the same.
url: https://github.com/hashicorp/terraform-provider-aws/issues/25669
alsoReported:
  - https://github.com/umotif-public/terraform-aws-waf-webaclv2/issues/138
  - https://github.com/hashicorp/terraform-provider-aws/issues/33124
example:
  before: { rule: [{ name: common, statement: [{ managed_rule_group_statement: [{ version: '' }] }] }] }
  after: { rule: [{ name: common, statement: [{ managed_rule_group_statement: [{ version: null }] }] }] }
lookalike:
  before: { rule: [{ name: common, statement: [{ managed_rule_group_statement: [{ version: '' }] }] }] }
  after: { rule: [{ name: common, statement: [{ managed_rule_group_statement: [{ version: Version_1.2 }] }] }] }
