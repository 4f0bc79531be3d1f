id: google-dns-record-txt-quotes
title: Cloud DNS puts TXT data in quotes
types: [google_dns_record_set]
match:
  - path: rrdatas
    before: { matches: '^"(?<text>[^"\s]+)"$' }
    after: { matches: '^{{text}}$' }
class: cosmetic
explanation: >-
  Cloud DNS returns TXT data in quotes. For a value with no spaces, the record is the same either way.
remedy: Write the value with escaped quotes around it.
url: https://github.com/hashicorp/terraform-provider-google/issues/863
example: |
  ~ rrdatas = [
      - "\"token=4f2a\"",
      + "token=4f2a",
    ]
lookalike: |
  ~ rrdatas = [
      - "\"token=4f2a\"",
      + "token=9c1b",
    ]
