id: aws-lb-network-security-groups-replace
title: Security groups replace a network load balancer
types: [aws_lb, aws_alb]
actions: [replace]
match:
  - path: security_groups
    where:
      - { at: /load_balancer_type, before: network, orHidden: true }
    after: { is: unknown }
  - path: security_groups
    change: added
    where:
      - { at: /load_balancer_type, before: network, orHidden: true }
explanation: >-
  A network load balancer created without security groups can never get one. Some providers also replace one that has
  groups, when the new list is unknown at plan time. The new load balancer has a new DNS name.
remedy: If it already has a group, create the new group first and attach it in a second apply.
url: https://github.com/hashicorp/terraform-provider-aws/issues/33813
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/pull/46695
example: |
  # aws_lb.main must be replaced
  -/+ resource "aws_lb" "main" {
        load_balancer_type = "network"
      ~ security_groups = [ # forces replacement
          + "sg-0aa1",
        ]
    }
lookalike: |
  # aws_lb.main must be replaced
  -/+ resource "aws_lb" "main" {
        load_balancer_type = "application"
      ~ security_groups = [ # forces replacement
          + "sg-0aa1",
        ]
    }
