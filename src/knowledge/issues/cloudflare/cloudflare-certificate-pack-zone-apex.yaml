id: cloudflare-certificate-pack-zone-apex
title: Cloudflare adds the zone's own name to a pack
types: [cloudflare_certificate_pack]
match:
  - path: hosts
    change: removed
    before: { matches: '^[^.*]+\.[^.]+$' }
explanation: >-
  A certificate pack covers the zone's own name even if `hosts` leaves it out. The provider then orders a new pack on
  every apply.
remedy: Add the zone's name to `hosts`.
url: https://github.com/cloudflare/terraform-provider-cloudflare/issues/2171
example: |
  ~ hosts = [ # forces replacement
      - "example.com",
        "shop.example.com",
    ]
lookalike: |
  ~ hosts = [ # forces replacement
      - "www.example.com",
        "shop.example.com",
    ]
