id: aws-security-group-rules-merged
title: EC2 merges rules that share their ports
types: [aws_security_group, aws_default_security_group]
actions: [update]
match:
  - path: ingress
    change: added
    after: { has: { from_port: { matches: '^(?<port>.+)$' }, cidr_blocks: { some: { matches: '^(?<range>.+)$' } } } }
    where:
      - at: /ingress
        before:
          some: { has: { from_port: { matches: '^{{port}}$' }, cidr_blocks: { some: { matches: '^{{range}}$' } } } }
  - path: egress
    change: added
    after: { has: { from_port: { matches: '^(?<port>.+)$' }, cidr_blocks: { some: { matches: '^(?<range>.+)$' } } } }
    where:
      - at: /egress
        before:
          some: { has: { from_port: { matches: '^{{port}}$' }, cidr_blocks: { some: { matches: '^{{range}}$' } } } }
explanation: >-
  EC2 reports all the sources of one protocol and port range as a single rule. Where the configuration has a block for
  each source, the plan splits that rule again. Access changes only if a source or port differs between the two sides.
remedy: >-
  Write one block for each protocol and port range, or use separate rule resources.
url: https://github.com/hashicorp/terraform/issues/2471
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/1487
  - https://github.com/hashicorp/terraform-provider-aws/issues/3872
  - https://github.com/hashicorp/terraform/issues/2843
  - https://github.com/hashicorp/terraform/issues/4872
  - https://github.com/hashicorp/terraform/issues/5025
  - https://github.com/hashicorp/terraform/issues/10099
  - https://github.com/hashicorp/terraform/issues/1177
example: |
  ~ ingress = [
      - {
          - cidr_blocks = [
              - "10.0.1.0/24",
              - "10.0.2.0/24",
            ]
          - from_port = 22
          - protocol = "tcp"
          - to_port = 22
        },
      + {
          + cidr_blocks = [
              + "10.0.1.0/24",
            ]
          + from_port = 22
          + protocol = "tcp"
          + to_port = 22
        },
      + {
          + cidr_blocks = [
              + "10.0.2.0/24",
            ]
          + from_port = 22
          + protocol = "tcp"
          + to_port = 22
        },
    ]
lookalike: |
  ~ ingress = [
      + {
          + cidr_blocks = [
              + "10.0.3.0/24",
            ]
          + from_port = 22
          + protocol = "tcp"
          + to_port = 22
        },
    ]
