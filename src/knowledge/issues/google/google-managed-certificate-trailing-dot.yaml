id: google-managed-certificate-trailing-dot
title: A certificate's domain with and without a final dot
types: [google_compute_managed_ssl_certificate]
match:
  - path: managed.domains
    same: trailing-dot
class: cosmetic
explanation: >-
  A name taken from a DNS record ends in a dot, and the certificate's domain is the same without it. Replacing the
  certificate leaves the site without one until the new one is issued.
remedy: Strip the dot with `trimsuffix(name, ".")`.
url: https://github.com/hashicorp/terraform-provider-google/issues/6658
example: |
  ~ managed {
      ~ domains = [ # forces replacement
          - "shop.example.com",
          + "shop.example.com.",
        ]
    }
lookalike: |
  ~ managed {
      ~ domains = [ # forces replacement
          - "shop.example.com",
          + "store.example.com.",
        ]
    }
