id: google-dns-record-data-case
title: Cloud DNS changes the case of host names and digests
types: [google_dns_record_set]
match:
  - path: rrdatas
    same: case
    after: { matches: '^(\d+ ){0,3}([\w-]+\.)+$' }
    where:
      - { at: /type, after: [MX, CNAME, NS, SRV, PTR], orHidden: true }
  - path: rrdatas
    same: case
    after: { matches: '^(\d+ ){3}[0-9A-Fa-f]{40,}$' }
class: cosmetic
explanation: >-
  Case means nothing in a host name or in a DS record's digest. Cloud DNS returns them in its own case, and the
  provider compares them as text.
remedy: Write the data as the state has it.
url: https://github.com/hashicorp/terraform-provider-google/issues/862
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/9093
example: |2
    type = "MX"
  ~ rrdatas = [
      - "10 mx.example.com.",
      + "10 MX.EXAMPLE.COM.",
    ]
lookalike: |
  ~ rrdatas = [
      - "\"token=abc\"",
      + "\"token=ABC\"",
    ]
