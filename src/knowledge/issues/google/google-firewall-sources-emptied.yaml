id: google-firewall-sources-emptied
title: An ingress rule with no sources matches every address
types: [google_compute_firewall]
actions: [update]
match:
  - path: source_ranges
    change: removed
    where:
      - { at: /source_ranges, after: { is: empty } }
      - { at: /source_tags, after: { is: empty }, orHidden: true }
      - { at: /source_service_accounts, after: { is: empty }, orHidden: true }
class: real
explanation: >-
  An empty list counts as unset. Unless the rule has source tags or service accounts, it then applies to `0.0.0.0/0`:
  an allow rule opens to everyone and a deny rule blocks everyone.
remedy: Delete the rule or set `disabled = true` when its list of sources is empty.
url: https://github.com/hashicorp/terraform-provider-google/issues/20712
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/108
  - https://github.com/hashicorp/terraform/issues/15061
example: |
  ~ source_ranges = [
      - "203.0.113.0/24",
    ]
lookalike: |
  ~ source_ranges = [
      - "203.0.113.0/24",
        "198.51.100.0/24",
    ]
