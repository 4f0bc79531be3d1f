id: google-dns-record-ipv6-notation
title: Cloud DNS shortens IPv6 addresses
types: [google_dns_record_set]
match:
  - path: rrdatas
    same: address
    after: { matches: '^[0-9A-Fa-f]*:' }
class: cosmetic
explanation: >-
  An AAAA record is stored with its zeros left out. The address is the same.
remedy: Write the short form, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-google/issues/1546
example: |
  ~ rrdatas = [
      - "2001:db8::1",
      + "2001:0db8:0000:0000:0000:0000:0000:0001",
    ]
lookalike: |
  ~ rrdatas = [
      - "2001:db8::1",
      + "2001:0db8:0000:0000:0000:0000:0000:0002",
    ]
