id: aws-security-group-inline-rules-fight
title: Inline rules revoke rules made elsewhere
types: [aws_security_group, aws_default_security_group]
actions: [update]
match:
  - path: ingress
    change: removed
    before: { is: set }
  - path: egress
    change: removed
    before: { is: set }
explanation: >-
  A group with inline rules owns its whole rule set. If a separate rule resource or a controller made this rule,
  applying really revokes it, and the two then undo each other on every run.
remedy: Keep all the group's rules inline, or all in separate resources.
url: https://github.com/hashicorp/terraform-provider-aws/issues/12356
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/222
  - https://github.com/hashicorp/terraform/issues/8129
example: |
  ~ ingress = [
      - {
          - cidr_blocks = [
              - "10.0.0.0/8",
            ]
          - from_port = 443
          - protocol = "tcp"
          - to_port = 443
        },
    ]
lookalike: |
  ~ ingress = [
      + {
          + cidr_blocks = [
              + "10.0.0.0/8",
            ]
          + from_port = 443
          + protocol = "tcp"
          + to_port = 443
        },
    ]
