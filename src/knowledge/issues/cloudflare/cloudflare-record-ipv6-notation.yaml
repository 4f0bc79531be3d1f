id: cloudflare-record-ipv6-notation
title: One IPv6 address in two notations
types: [cloudflare_record, cloudflare_dns_record]
match:
  - path: content
    before: { matches: '^[0-9a-f]*:[0-9a-f:]+$' }
    same: address
    where:
      - { at: type, after: AAAA, orHidden: true }
  - path: value
    before: { matches: '^[0-9a-f]*:[0-9a-f:]+$' }
    same: address
    where:
      - { at: type, after: AAAA, orHidden: true }
class: cosmetic
explanation: >-
  Cloudflare stores an IPv6 address in its shortest form. The record points to the same address.
remedy: Write the address as the state has it.
url: https://github.com/cloudflare/terraform-provider-cloudflare/issues/3354
alsoReported:
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/3864
example: |
  ~ content = "2001:db8::1" -> "2001:0db8:0:0:0:0:0:1"
    # (6 unchanged attributes hidden)
lookalike: |
  ~ content = "2001:db8::1" -> "2001:0db8:0:0:0:0:0:2"
    # (6 unchanged attributes hidden)
