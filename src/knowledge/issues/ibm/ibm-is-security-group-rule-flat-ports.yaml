id: ibm-is-security-group-rule-flat-ports
title: Moving to `protocol` and `port_min` recreates the rule
types: [ibm_is_security_group_rule, ibm_is_network_acl_rule]
actions: [replace]
match:
  - path: tcp
    change: removed
    where:
      - { at: /protocol, after: tcp, orHidden: true }
  - path: udp
    change: removed
    where:
      - { at: /protocol, after: udp, orHidden: true }
  - path: icmp
    change: removed
    where:
      - { at: /protocol, after: icmp, orHidden: true }
fixed: 2.1.0
explanation: >-
  The `tcp`, `udp` and `icmp` blocks are deprecated in favour of flat arguments. These providers recreate the rule for
  that rewrite even if the ports are the same, and its traffic is cut off in between.
remedy: Upgrade the provider before rewriting the rules.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6670
example: |
  - tcp { # forces replacement
      - port_max = 443 -> null
      - port_min = 443 -> null
    }
    protocol = "tcp"
lookalike: |
  ~ protocol = "tcp" -> "udp" # forces replacement
  - tcp { # forces replacement
      - port_max = 53 -> null
      - port_min = 53 -> null
    }
