id: aws-wafv2-web-acl-data-protection-dropped
title: Separate rule resources drop data protection
types: [aws_wafv2_web_acl]
actions: [update]
match:
  - path: data_protection_config
    change: added
explanation: >-
  Each write by an `aws_wafv2_web_acl_rule` sends the whole ACL without its data protection settings, which turns them
  off. If this ACL has such rules, the block is planned again after each of their changes.
remedy: Apply again after any rule change, or keep the rules inline.
url: https://github.com/hashicorp/terraform-provider-aws/issues/49388
example: |
  + data_protection_config {
      + data_protection {
          + action = "HASH"
        }
    }
lookalike: |
  ~ description = "One" -> "Two"
