id: aws-instance-security-groups-in-vpc
title: '`security_groups` replaces an instance in a VPC'
types: [aws_instance, aws_spot_instance_request]
actions: [replace]
match:
  - path: security_groups
    change: added
    after: { matches: ^sg- }
    where:
      - { at: /vpc_security_group_ids, before: { not: { some: { matches: '^{{after}}$' } } }, orHidden: true }
explanation: >-
  `security_groups` is meant for group names, and any change to it replaces the instance. With ids in it the new
  instance shows the same diff, so it is replaced on every apply.
remedy: Use `vpc_security_group_ids`, which changes groups in place.
url: https://github.com/hashicorp/terraform-provider-aws/issues/5591
example: |
  # aws_instance.main must be replaced
  -/+ resource "aws_instance" "main" {
      ~ security_groups = [ # forces replacement
          + "sg-0aa1",
        ]
    }
lookalike: |
  # aws_instance.main must be replaced
  -/+ resource "aws_instance" "main" {
      ~ security_groups = [ # forces replacement
          + "web",
        ]
    }
