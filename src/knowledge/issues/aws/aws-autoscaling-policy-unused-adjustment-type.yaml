id: aws-autoscaling-policy-unused-adjustment-type
title: Target tracking has no adjustment type
types: [aws_autoscaling_policy]
match:
  - path: adjustment_type
    before: { is: zero }
    after: { is: set }
    where:
      - { at: policy_type, changed: false, after: TargetTrackingScaling, orHidden: true }
class: cosmetic
assumption: >-
  The policy tracks a target: simple and step policies always have an adjustment type.
explanation: >-
  Auto Scaling ignores `adjustment_type` on a target tracking policy and reports none, so it is planned again on every
  run.
remedy: >-
  Leave `adjustment_type` out.
url: https://github.com/hashicorp/terraform-provider-aws/issues/18853
example: |
  + adjustment_type = "ChangeInCapacity"
    policy_type = "TargetTrackingScaling"
lookalike: |
  + adjustment_type = "ChangeInCapacity"
  ~ policy_type = "TargetTrackingScaling" -> "StepScaling"
