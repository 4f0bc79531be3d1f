id: google-forwarding-rule-single-port-range
title: One port is returned as a range
types: [google_compute_forwarding_rule, google_compute_global_forwarding_rule]
match:
  - path: port_range
    before: { matches: '^(?<port>\d+)-\1$' }
    after: { matches: '^{{port}}$' }
class: cosmetic
explanation: >-
  The API turns `443` into `443-443`. Where the provider compares the two as text, it replaces the rule.
remedy: Write the port as a range, or upgrade the provider.
url: https://github.com/hashicorp/terraform/issues/9051
example: |
  ~ port_range = "443-443" -> "443" # forces replacement
lookalike: |
  ~ port_range = "443-444" -> "443" # forces replacement
