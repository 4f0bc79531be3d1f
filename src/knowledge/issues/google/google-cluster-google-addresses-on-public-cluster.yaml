id: google-cluster-google-addresses-on-public-cluster
title: Older public clusters can't shut out Google's addresses
types: [google_container_cluster]
actions: [update]
match:
  - path: master_authorized_networks_config.gcp_public_cidrs_access_enabled
    before: true
    after: false
explanation: >-
  On a public cluster from before Private Service Connect, GKE rejects `false` here, and with it the rest of the change
  to authorized networks.
remedy: On such a cluster, set `gcp_public_cidrs_access_enabled = true`.
url: https://github.com/hashicorp/terraform-provider-google/issues/14575
example: |
  ~ master_authorized_networks_config {
      ~ gcp_public_cidrs_access_enabled = true -> false
    }
lookalike: |
  ~ master_authorized_networks_config {
      ~ gcp_public_cidrs_access_enabled = false -> true
    }
