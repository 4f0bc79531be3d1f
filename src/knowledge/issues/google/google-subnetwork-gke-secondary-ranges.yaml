id: google-subnetwork-gke-secondary-ranges
title: The subnet drops ranges that GKE created
types: [google_compute_subnetwork]
actions: [update]
match:
  - path: secondary_ip_range
    change: removed
    before: { has: { range_name: { matches: '^gke-.*-(pods|services)-[0-9a-f]{8}$' } } }
class: real
explanation: >-
  A cluster that isn't given named ranges adds its own to the subnet. A subnet that lists any secondary ranges then
  tries to delete them, although the cluster depends on them.
remedy: >-
  Declare the ranges on the subnet and name them in the cluster's `ip_allocation_policy`, or add `secondary_ip_range`
  to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-google/issues/16026
example: |
  - secondary_ip_range {
      - ip_cidr_range = "10.4.0.0/14" -> null
      - range_name = "gke-apps-pods-5c1e90ab" -> null
    }
lookalike: |
  - secondary_ip_range {
      - ip_cidr_range = "10.4.0.0/14" -> null
      - range_name = "spare" -> null
    }
