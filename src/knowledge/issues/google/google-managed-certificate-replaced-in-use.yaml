id: google-managed-certificate-replaced-in-use
title: A certificate on a proxy can't be deleted first
types: [google_compute_managed_ssl_certificate]
actions: [replace]
match:
  - path: managed.domains
    where:
      - { at: /name, changed: false, orHidden: true }
alerts: [apply-may-fail]
assumption: A target proxy uses this certificate.
explanation: >-
  New domains take a new certificate. Compute Engine won't delete the old one while a proxy uses it, and won't create
  the new one first under the same name.
remedy: Derive the name from the domains, and set `create_before_destroy = true`.
url: https://github.com/hashicorp/terraform-provider-google/issues/6147
alsoReported:
  - https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/issues/2184
example: |2
    name = "web"
  ~ managed {
      ~ domains = [ # forces replacement
            "example.com",
          + "shop.example.com",
        ]
    }
lookalike: |
  ~ name = "web-1" -> "web-2" # forces replacement
  ~ managed {
      ~ domains = [ # forces replacement
            "example.com",
          + "shop.example.com",
        ]
    }
