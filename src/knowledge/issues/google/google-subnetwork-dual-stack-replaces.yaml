id: google-subnetwork-dual-stack-replaces
title: Adding IPv6 doesn't need a new subnetwork
types: [google_compute_subnetwork]
actions: [replace]
match:
  - path: ipv6_access_type
    change: added
    after: [INTERNAL, EXTERNAL]
explanation: >-
  Older providers replace the subnetwork to make it dual-stack, which fails while anything uses it. Compute Engine can
  do it in place.
remedy: Upgrade the provider, or run `gcloud compute networks subnets update` first.
url: https://github.com/hashicorp/terraform-provider-google/issues/12833
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/12860
example: |
  + ipv6_access_type = "EXTERNAL" # forces replacement
  ~ stack_type = "IPV4_ONLY" -> "IPV4_IPV6"
lookalike: |
  + ipv6_access_type = "EXTERNAL"
  ~ stack_type = "IPV4_ONLY" -> "IPV4_IPV6"
