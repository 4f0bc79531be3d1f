id: cloudflare-certificate-hostname-order
title: Host names come back in another order
types:
  [
    cloudflare_origin_ca_certificate,
    cloudflare_*access_mutual_tls_certificate,
    cloudflare_zero_trust_access_mtls_certificate,
  ]
match:
  - path: hostnames
    same: order
  - path: associated_hostnames
    same: order
class: cosmetic
explanation: >-
  Cloudflare returns a certificate's host names in an order of its own, and the provider compares them by position.
  The same names are covered, yet an origin certificate is issued again on every apply.
remedy: List the names in the order that the state has them.
url: https://github.com/cloudflare/terraform-provider-cloudflare/issues/5392
alsoReported:
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/3436
example: |
  ~ hostnames = [ # forces replacement
      - "example.com",
        "*.example.com",
      + "example.com",
    ]
lookalike: |
  ~ hostnames = [ # forces replacement
      - "example.com",
        "*.example.com",
      + "example.org",
    ]
