id: aws-lb-target-group-replaced-in-use
title: A target group that a listener uses can't be deleted
types: [aws_lb_target_group, aws_alb_target_group]
actions: [replace]
match:
  - path: port
    change: changed
  - path: name
    change: changed
  - path: protocol
    change: changed
  - path: protocol_version
    before: { is: set }
    after: { matches: . }
  - path: target_type
    change: changed
explanation: >-
  By default Terraform deletes the old target group before it updates the listener, and AWS refuses with `ResourceInUse`.
remedy: Use `create_before_destroy`, with `name_prefix` or a new name so that both groups can exist at once.
url: https://github.com/hashicorp/terraform-provider-aws/issues/16889
alsoReported:
  - https://github.com/hashicorp/terraform/issues/13076
  - https://github.com/terraform-aws-modules/terraform-aws-alb/issues/57
example: |
  # aws_lb_target_group.main must be replaced
  -/+ resource "aws_lb_target_group" "main" {
      ~ port = 80 -> 8080 # forces replacement
    }
lookalike: |
  ~ deregistration_delay = "300" -> "30"
