id: aws-security-group-rule-self-two-forms
title: "`self` and the group's own id are one source"
types: [aws_security_group_rule]
match:
  - path: self
    before: true
    after: { is: zero }
    where:
      - { at: security_group_id, changed: false, after: { matches: '^(?<group>sg-\w+)$' } }
      - { at: source_security_group_id, after: { matches: '^{{group}}$' } }
  - path: self
    before: { is: zero }
    after: true
    where:
      - { at: security_group_id, changed: false, after: { matches: '^(?<group>sg-\w+)$' } }
      - { at: source_security_group_id, before: { matches: '^{{group}}$' } }
class: cosmetic
explanation: >-
  EC2 stores `self = true` as a reference to the group's own id, and import can record either form. The rule admits
  the same group both ways.
remedy: >-
  Write the form that the state has.
url: https://github.com/hashicorp/terraform-provider-aws/issues/11555
alsoReported:
  - https://github.com/hashicorp/terraform/pull/7706
example: |2
    # aws_security_group_rule.main must be replaced
  -/+ resource "aws_security_group_rule" "main" {
          security_group_id = "sg-0aa1"
        ~ self = true -> false # forces replacement
          source_security_group_id = "sg-0aa1"
      }
lookalike: |2
    # aws_security_group_rule.main must be replaced
  -/+ resource "aws_security_group_rule" "main" {
          security_group_id = "sg-0aa1"
        ~ self = false -> true # forces replacement
          source_security_group_id = "sg-0bb2"
      }
