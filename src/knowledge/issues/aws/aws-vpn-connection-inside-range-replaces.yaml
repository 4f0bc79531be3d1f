id: aws-vpn-connection-inside-range-replaces
title: A tunnel's inside range doesn't need a new VPN
types: [aws_vpn_connection]
actions: [replace]
match:
  - path: tunnel*_inside_cidr
    after: { matches: . }
explanation: >-
  The provider replaces the connection, which gives both tunnels new public addresses. AWS can change the inside range
  in place. Early providers also failed to read it on import.
remedy: Upgrade the provider, or change the range in the console first.
url: https://github.com/hashicorp/terraform-provider-aws/issues/45663
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/4728
example: |
  ~ tunnel1_inside_cidr = "169.254.10.0/30" -> "169.254.20.0/30" # forces replacement
lookalike: |
  ~ static_routes_only = false -> true # forces replacement
