id: google-cluster-autopilot-dns-config
title: Autopilot turns on Cloud DNS by itself
types: [google_container_cluster]
match:
  - path: dns_config
    change: removed
    before: { only: { cluster_dns: CLOUD_DNS, cluster_dns_domain: cluster.local, cluster_dns_scope: CLUSTER_SCOPE } }
    where:
      - { at: /enable_autopilot, after: true, orHidden: true }
class: server-default
assumption: This is an Autopilot cluster.
fixed: 4.80.0
explanation: >-
  Since August 2023, new Autopilot clusters use Cloud DNS and report a `dns_config`. The configuration has none, so the
  provider replaces the cluster, and the new one reports the same.
remedy: Don't apply. Upgrade the provider, or write the block as shown.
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
