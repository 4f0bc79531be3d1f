id: google-cluster-master-cidr-not-returned
title: A control plane range that GKE didn't keep
types: [google_container_cluster]
actions: [replace]
match:
  - path: private_cluster_config.master_ipv4_cidr_block
    before: { is: zero }
    after: { matches: '/28$' }
explanation: >-
  GKE doesn't report this range for some clusters, such as those without private nodes. If it was in the configuration
  from the start, the provider sees it as new and replaces the cluster on every run.
remedy: Don't apply. Set the range only with `enable_private_nodes = true`, and use 5.23.0 or later.
url: https://github.com/hashicorp/terraform-provider-google/issues/3260
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/13698
example: |
  ~ private_cluster_config {
      + master_ipv4_cidr_block = "172.16.0.0/28" # forces replacement
    }
lookalike: |
  ~ private_cluster_config {
      ~ master_ipv4_cidr_block = "172.16.0.0/28" -> "172.16.1.0/28" # forces replacement
    }
