id: ibm-is-lb-pool-id-prefix
title: A pool's id is written with its load balancer's
types: [ibm_is_lb_listener, ibm_is_lb_listener_policy]
match:
  - path: default_pool
    before: { matches: '^[^/]+$' }
    after: { matches: '^[^/]+/{{before}}$' }
  - path: target_id
    before: { matches: '^[^/]+$' }
    after: { matches: '^[^/]+/{{before}}$' }
class: cosmetic
explanation: >-
  The `id` of `ibm_is_lb_pool` is the load balancer's id, a slash and the pool's, and the API returns only the pool's.
  Both name the same pool.
remedy: Refer to the pool's `pool_id`, or upgrade the provider.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1359
example: |
  ~ default_pool = "r006-pool" -> "r006-lb/r006-pool"
lookalike: |
  ~ default_pool = "r006-pool" -> "r006-lb/r006-other"
