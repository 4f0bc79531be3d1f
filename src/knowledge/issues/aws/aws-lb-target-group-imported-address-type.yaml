id: aws-lb-target-group-imported-address-type
title: Import left the address type unset
types: [aws_lb_target_group, aws_alb_target_group]
match:
  - path: ip_address_type
    before: { is: zero }
    after: ipv4
class: server-default
assumption: >-
  The existing group uses IPv4, which is the default.
explanation: >-
  Some provider versions don't read `ip_address_type` on import, so writing the default forces a replacement.
remedy: >-
  Upgrade the provider, or add `ip_address_type` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/27463
example: |2
    # aws_lb_target_group.main must be replaced
  -/+ resource "aws_lb_target_group" "main" {
        + ip_address_type = "ipv4" # forces replacement
      }
lookalike: |2
    # aws_lb_target_group.main must be replaced
  -/+ resource "aws_lb_target_group" "main" {
        + ip_address_type = "ipv6" # forces replacement
      }
