id: aws-vpn-connection-tunnels-swapped
title: The two tunnels were read in the other order
types: [aws_vpn_connection]
match:
  - path: tunnel1_inside_cidr
    change: changed
    where:
      - { at: tunnel2_inside_cidr, before: { matches: '^{{after}}$' }, after: { matches: '^{{before}}$' } }
  - path: tunnel2_inside_cidr
    change: changed
    where:
      - { at: tunnel1_inside_cidr, before: { matches: '^{{after}}$' }, after: { matches: '^{{before}}$' } }
explanation: >-
  AWS doesn't number a connection's tunnels, and the provider can record them the other way round from the
  configuration. Applying rebuilds or modifies both tunnels, and a new connection gets new outside addresses.
remedy: Swap the `tunnel1_` and `tunnel2_` arguments in the configuration to match the state.
url: https://github.com/hashicorp/terraform-provider-aws/issues/16928
example: |
  ~ tunnel1_inside_cidr = "169.254.10.0/30" -> "169.254.11.0/30"
  ~ tunnel2_inside_cidr = "169.254.11.0/30" -> "169.254.10.0/30"
lookalike: |
  ~ tunnel1_inside_cidr = "169.254.10.0/30" -> "169.254.12.0/30"
