id: google-router-advertised-ranges-order
title: Advertised ranges come back in another order
types: [google_compute_router, google_compute_router_peer]
match:
  - path: '**.advertised_ip_ranges'
    same: order
class: cosmetic
fixed: 5.40.0
explanation: >-
  A router advertises the same ranges whatever their order. The provider compares them by position, and from 5.32.0 in
  an order that can differ from the API's.
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-google/issues/18472
example: |
  ~ bgp {
      ~ advertised_ip_ranges {
          ~ range = "10.1.0.0/16" -> "10.2.0.0/16"
        }
      ~ advertised_ip_ranges {
          ~ range = "10.2.0.0/16" -> "10.1.0.0/16"
        }
    }
lookalike: |
  ~ bgp {
      ~ advertised_ip_ranges {
          ~ range = "10.1.0.0/16" -> "10.2.0.0/16"
        }
      ~ advertised_ip_ranges {
          ~ range = "10.2.0.0/16" -> "10.3.0.0/16"
        }
    }
