id: google-node-pool-balanced-location-policy
title: GKE balances zones by default
types: [google_container_node_pool, google_container_cluster]
match:
  - path: '**.autoscaling.location_policy'
    before: BALANCED
    after: { is: zero }
    where:
      - { at: ../node_config.spot, after: { is: zero }, orHidden: true }
      - { at: ../node_config.preemptible, after: { is: zero }, orHidden: true }
class: server-default
assumption: The pool doesn't use Spot or preemptible machines, whose default is `ANY`.
fixed: 4.48.0
explanation: >-
  From version 1.24, GKE reports `BALANCED` for an ordinary pool that names no location policy. The provider tries to
  clear it on every plan.
remedy: Upgrade the provider, or write `location_policy`.
url: https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/1445
alsoReported:
  - https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/pull/1448
example: |
  ~ autoscaling {
      - location_policy = "BALANCED" -> null
        # (4 unchanged attributes hidden)
    }
    # (3 unchanged blocks hidden)
lookalike: |
  ~ autoscaling {
      - location_policy = "ANY" -> null
        # (4 unchanged attributes hidden)
    }
    # (3 unchanged blocks hidden)
