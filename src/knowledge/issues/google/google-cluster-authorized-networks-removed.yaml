id: google-cluster-authorized-networks-removed
title: Removing authorized networks sends an empty update
types: [google_container_cluster]
actions: [update]
match:
  - path: master_authorized_networks_config
    change: removed
alerts: [apply-may-fail]
fixed: 2.15.0
explanation: >-
  Without the block, any address may reach a public control plane. Early providers send no field for that, and GKE
  answers `Must specify a field to update`.
remedy: Check that you mean to open the control plane, and upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-google/issues/3098
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/4093
example: |
  - master_authorized_networks_config {
      - cidr_blocks {
          - cidr_block = "203.0.113.0/24" -> null
        }
    }
lookalike: |
  ~ master_authorized_networks_config {
      + cidr_blocks {
          + cidr_block = "203.0.113.0/24"
        }
    }
