id: google-forwarding-rule-address-link
title: An address's link is compared with its IP
types: [google_compute_global_forwarding_rule, google_compute_forwarding_rule]
match:
  - path: ip_address
    before: { matches: '^[\d.]+$' }
    after: { matches: '/addresses/' }
explanation: >-
  The API accepts a link to a reserved address and returns the IP itself, so the rule is replaced on each run. The plan
  doesn't show whether the link leads to this IP.
remedy: Pass the address resource's `address` attribute.
url: https://github.com/hashicorp/terraform/issues/5232
example: |
  ~ ip_address = "203.0.113.7" -> "projects/acme/global/addresses/web" # forces replacement
lookalike: |
  ~ ip_address = "203.0.113.7" -> "203.0.113.8" # forces replacement
