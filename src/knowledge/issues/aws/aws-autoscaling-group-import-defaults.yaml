id: aws-autoscaling-group-import-defaults
title: Import leaves Terraform's own waiting time unset
types: [aws_autoscaling_group]
match:
  - path: wait_for_capacity_timeout
    before: { is: zero }
    after: 10m
class: server-default
explanation: >-
  This argument only tells the provider how long to wait, so import can't read it and the next plan fills in the
  default. Nothing is sent to AWS for it.
remedy: Apply once.
url: https://github.com/hashicorp/terraform-provider-aws/issues/10334
example: |
  + wait_for_capacity_timeout = "10m"
lookalike: |
  ~ health_check_type = "EC2" -> "ELB"
