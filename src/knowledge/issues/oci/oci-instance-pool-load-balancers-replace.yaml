id: oci-instance-pool-load-balancers-replace
title: Load balancer attachments replace the pool
types: [oci_core_instance_pool]
actions: [replace]
match:
  - path: load_balancers
fixed: 6.16.0
explanation: >-
  These providers hold the attachments as a list and compare them by position. A pool with a dynamic `load_balancers`
  block is reported to be rebuilt on every apply.
remedy: Upgrade the provider, which treats them as a set.
url: https://github.com/oracle/terraform-provider-oci/issues/1343
example: |
  ~ load_balancers {
      ~ port = 443 -> 80 # forces replacement
    }
lookalike: |
  ~ size = 2 -> 3
