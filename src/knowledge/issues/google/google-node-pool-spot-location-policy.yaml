id: google-node-pool-spot-location-policy
title: Spot pools take any zone by default
types: [google_container_node_pool, google_container_cluster]
match:
  - path: '**.autoscaling.location_policy'
    before: ANY
    after: { is: zero }
fixed: 4.48.0
explanation: >-
  GKE reports `ANY` for a Spot or preemptible pool that names no location policy, and the provider tries to clear it
  on every plan. On an ordinary pool, someone chose that value.
remedy: Upgrade the provider, or write `location_policy`.
url: https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/1478
example: |
  ~ autoscaling {
      - location_policy = "ANY" -> null
    }
lookalike: |
  ~ autoscaling {
      ~ location_policy = "ANY" -> "BALANCED"
    }
