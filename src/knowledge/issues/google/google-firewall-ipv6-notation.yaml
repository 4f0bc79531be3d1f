id: google-firewall-ipv6-notation
title: One IPv6 range in two notations
types: [google_compute_firewall, google_compute_firewall_policy_rule]
match:
  - path: '**.*_ranges'
    same: address
class: cosmetic
explanation: >-
  The API rewrites IPv6 ranges in its own notation, and the provider compares them as text.
remedy: Write the range as the API returns it. Release 7.17.0 compares a firewall's `source_ranges` by value.
url: https://github.com/hashicorp/terraform-provider-google/issues/23169
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/23347
example: |
  ~ source_ranges = [
      - "2001:db8:0:0:0:0:0:0/48",
      + "2001:db8::/48",
    ]
lookalike: |
  ~ source_ranges = [
      - "2001:db8:0:0:0:0:0:0/48",
      + "2001:db8::/32",
    ]
