id: google-subnetwork-secondary-range-order
title: Secondary ranges come back in another order
types: [google_compute_subnetwork]
match:
  - path: secondary_ip_range
    same: order
class: cosmetic
explanation: >-
  The API returns secondary ranges in its own order, which has no meaning. The provider compares them by position.
remedy: List the ranges in the order that the state has them.
url: https://github.com/hashicorp/terraform-provider-google/issues/1770
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/3477
example: |
  ~ secondary_ip_range {
      ~ ip_cidr_range = "10.8.0.0/20" -> "10.4.0.0/14"
      ~ range_name = "services" -> "pods"
    }
  ~ secondary_ip_range {
      ~ ip_cidr_range = "10.4.0.0/14" -> "10.8.0.0/20"
      ~ range_name = "pods" -> "services"
    }
lookalike: |
  ~ secondary_ip_range {
      ~ ip_cidr_range = "10.8.0.0/20" -> "10.9.0.0/20"
        range_name = "services"
    }
