id: aws-networkfirewall-stateful-rule-order
title: Under strict order, the rules' order decides
types: [aws_networkfirewall_rule_group]
match:
  - path: rule_group.rules_source.stateful_rule
    change: reordered
    where:
      - { at: /rule_group.stateful_rule_options.rule_order, after: STRICT_ORDER, orHidden: true }
class: real
explanation: >-
  The first matching rule wins. Older providers held the rules as a set and sent them in arbitrary order, so the first
  plan after an upgrade puts them right.
remedy: Check that the new order is the one you want.
url: https://github.com/hashicorp/terraform-provider-aws/issues/24977
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/pull/27102
example:
  before:
    {
      rule_group:
        [
          {
            stateful_rule_options: [{ rule_order: STRICT_ORDER }],
            rules_source: [{ stateful_rule: [{ action: PASS }, { action: DROP }] }],
          },
        ],
    }
  after:
    {
      rule_group:
        [
          {
            stateful_rule_options: [{ rule_order: STRICT_ORDER }],
            rules_source: [{ stateful_rule: [{ action: DROP }, { action: PASS }] }],
          },
        ],
    }
lookalike:
  before:
    {
      rule_group:
        [
          {
            stateful_rule_options: [{ rule_order: DEFAULT_ACTION_ORDER }],
            rules_source: [{ stateful_rule: [{ action: PASS }, { action: DROP }] }],
          },
        ],
    }
  after:
    {
      rule_group:
        [
          {
            stateful_rule_options: [{ rule_order: DEFAULT_ACTION_ORDER }],
            rules_source: [{ stateful_rule: [{ action: DROP }, { action: PASS }] }],
          },
        ],
    }
