id: aws-instance-security-groups-holds-ids
title: The group is already attached
types: [aws_instance, aws_spot_instance_request]
match:
  - path: security_groups
    change: added
    after: { matches: '^sg-[0-9a-f]+$' }
    where:
      - { at: /vpc_security_group_ids, before: { some: { matches: '^{{after}}$' } } }
class: cosmetic
assumption: >-
  `security_groups` lists every group that the instance has now.
explanation: >-
  In a VPC the provider reads an instance's groups back into `vpc_security_group_ids`. An id written in
  `security_groups` therefore looks new on every plan, and that argument forces a replacement.
remedy: Move the ids from `security_groups` to `vpc_security_group_ids`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/5591
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/9279
  - https://github.com/hashicorp/terraform-provider-aws/issues/1993
  - https://github.com/hashicorp/terraform/issues/7853
  - https://github.com/hashicorp/terraform/issues/6996
example: |
  # aws_instance.main must be replaced
  -/+ resource "aws_instance" "main" {
      ~ security_groups = [ # forces replacement
          + "sg-0aa1",
        ]
      ~ vpc_security_group_ids = [
          - "sg-0aa1",
        ] -> (known after apply)
    }
lookalike: |
  # aws_instance.main must be replaced
  -/+ resource "aws_instance" "main" {
      ~ security_groups = [ # forces replacement
          + "sg-0aa1",
        ]
      ~ vpc_security_group_ids = [
          - "sg-0bb2",
        ] -> (known after apply)
    }
