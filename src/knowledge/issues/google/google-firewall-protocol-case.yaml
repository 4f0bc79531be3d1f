id: google-firewall-protocol-case
title: The API lower-cases protocol names
types: [google_compute_firewall]
match:
  - path: allow.protocol
    same: case
  - path: deny.protocol
    same: case
class: cosmetic
fixed: 2.15.0
explanation: >-
  Compute Engine takes `TCP` and returns `tcp`. The rule is the same, but its block is removed and added again.
remedy: Write the protocol in lower case.
url: https://github.com/hashicorp/terraform-provider-google/issues/4458
example: |
  - allow {
      - ports = [
          - "22",
        ] -> null
      - protocol = "tcp" -> null
    }
  + allow {
      + ports = [
          + "22",
        ]
      + protocol = "TCP"
    }
lookalike: |
  ~ allow {
      ~ protocol = "tcp" -> "UDP"
    }
