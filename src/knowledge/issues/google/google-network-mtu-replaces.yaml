id: google-network-mtu-replaces
title: A new MTU rebuilds the network
types: [google_compute_network]
actions: [replace]
match:
  - path: mtu
    change: changed
fixed: 6.37.0
explanation: >-
  An MTU of 0 in the state stands for the default of 1460. Compute Engine can change the MTU of an existing network,
  but these providers delete the network and create another.
remedy: Upgrade the provider, or run `gcloud compute networks update --mtu` and then write the same value.
url: https://github.com/hashicorp/terraform-provider-google/issues/22543
example: |
  ~ mtu = 0 -> 1500 # forces replacement
lookalike: |
  ~ name = "core" -> "hub" # forces replacement
