id: aws-security-group-rule-cross-account-reference
title: A group in another account is read back with its owner
types: [aws_vpc_security_group_ingress_rule, aws_vpc_security_group_egress_rule, aws_security_group_rule]
match:
  - path: '*_security_group_id'
    before: { matches: '^\d{12}/(?<group>sg-\w+)$' }
    after: { matches: '^{{group}}$' }
  - path: '*_security_group_id'
    before: { matches: ^sg-\w+$ }
    after: { matches: '^\d{12}/{{before}}$' }
class: cosmetic
explanation: >-
  A group can be named by its id alone or as `account/id`, and the provider compares the two as text. Both name the same
  group.
remedy: Write the form that the state holds.
url: https://github.com/hashicorp/terraform-provider-aws/pull/45971
example: |
  ~ referenced_security_group_id = "111122223333/sg-0aa1" -> "sg-0aa1"
lookalike: |
  ~ referenced_security_group_id = "111122223333/sg-0aa1" -> "sg-0bb2"
