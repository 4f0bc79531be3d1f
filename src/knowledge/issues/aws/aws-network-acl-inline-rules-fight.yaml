id: aws-network-acl-inline-rules-fight
title: Inline rules delete rules made elsewhere
types: [aws_network_acl, aws_default_network_acl]
actions: [update]
match:
  - path: ingress
    change: removed
    before: { is: set }
  - path: egress
    change: removed
    before: { is: set }
explanation: >-
  An ACL with inline rules owns all its rules. If an `aws_network_acl_rule` made this one, applying really deletes it
  and the next apply creates it again, with traffic cut in between.
remedy: Keep all the ACL's rules inline, or all in separate resources.
url: https://github.com/hashicorp/terraform-provider-aws/issues/222
alsoReported:
  - https://github.com/hashicorp/terraform/issues/8129
example: |
  ~ ingress = [
      - {
          - action = "allow"
          - cidr_block = "10.0.0.0/8"
          - rule_no = 120
        },
    ]
lookalike: |
  ~ ingress = [
      + {
          + action = "allow"
          + cidr_block = "10.0.0.0/8"
          + rule_no = 120
        },
    ]
