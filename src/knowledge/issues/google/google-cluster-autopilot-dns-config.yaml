id: google-cluster-autopilot-dns-config
title: Autopilot turns on Cloud DNS by itself
types: [google_container_cluster]
actions: [replace]
match:
  - path: dns_config
    change: removed
    before: { only: { cluster_dns: CLOUD_DNS, cluster_dns_domain: cluster.local, cluster_dns_scope: CLUSTER_SCOPE } }
    where:
      - { at: /enable_autopilot, after: true, orHidden: true }
fixed: 4.80.0
explanation: >-
  Since August 2023, new Autopilot clusters use Cloud DNS and report a `dns_config`. If the configuration has none, the
  provider replaces the cluster, and the new one reports the same. On a Standard cluster, this diff really turns Cloud
  DNS off.
remedy: On Autopilot, don't apply. Upgrade the provider, or write the block as shown.
url: https://github.com/hashicorp/terraform-provider-google/issues/15454
example: |2
    enable_autopilot = true
  - dns_config { # forces replacement
      - cluster_dns = "CLOUD_DNS" -> null
      - cluster_dns_domain = "cluster.local" -> null
      - cluster_dns_scope = "CLUSTER_SCOPE" -> null
    }
lookalike: |2
    enable_autopilot = false
  - dns_config { # forces replacement
      - cluster_dns = "CLOUD_DNS" -> null
      - cluster_dns_domain = "cluster.local" -> null
      - cluster_dns_scope = "CLUSTER_SCOPE" -> null
    }
