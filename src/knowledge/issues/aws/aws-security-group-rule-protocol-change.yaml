id: aws-security-group-rule-protocol-change
title: A new protocol can leave the old rule behind
types: [aws_security_group_rule]
actions: [replace]
match:
  - path: protocol
    before: [tcp, udp, icmp]
    after: [tcp, udp, icmp, '-1', all]
  - path: protocol
    before: ['-1', all]
    after: [tcp, udp, icmp]
explanation: >-
  When the protocol changes, affected providers try to revoke the old rule with the new protocol. The apply then fails,
  or the old rule stays open in AWS and drops out of the state.
remedy: Check the group afterwards, or remove the rule in one apply and add the new one in the next.
url: https://github.com/hashicorp/terraform-provider-aws/issues/8769
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/33853
  - https://github.com/hashicorp/terraform-provider-aws/issues/12420
example: |
  # aws_security_group_rule.main must be replaced
  -/+ resource "aws_security_group_rule" "main" {
      ~ protocol = "-1" -> "tcp" # forces replacement
    }
lookalike: |
  # aws_security_group_rule.main must be replaced
  -/+ resource "aws_security_group_rule" "main" {
      ~ to_port = 80 -> 8080 # forces replacement
    }
