id: google-instance-address-link
title: A reserved address is read back as its IP
types: [google_compute_instance]
match:
  - path: network_interface.network_ip
    before: { matches: '^[\d.]+$' }
    after: { matches: '/addresses/[^/]+$' }
explanation: >-
  Compute Engine takes a link to a reserved address and reports the IP behind it, so the two differ on every plan. The
  plan doesn't show whether this link stands for this IP.
remedy: Pass the reservation's `address` instead of its link.
url: https://github.com/hashicorp/terraform-provider-google/issues/7841
example: |
  ~ network_interface {
      ~ network_ip = "10.0.0.7" -> "projects/acme/regions/us-east1/addresses/web" # forces replacement
    }
lookalike: |
  ~ network_interface {
      ~ network_ip = "10.0.0.7" -> "10.0.0.8" # forces replacement
    }
