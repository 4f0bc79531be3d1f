id: oci-node-pool-max-pods-not-applied
title: A new pod limit may not take effect
types: [oci_containerengine_node_pool]
actions: [update]
match:
  - path: node_config_details.node_pool_pod_network_option_details.max_pods_per_node
    change: changed
explanation: The apply is reported to finish without changing `max_pods_per_node` on the pool.
remedy: Check the pool afterwards. If it kept the old limit, set it in the console or make a new pool.
url: https://github.com/oracle-terraform-modules/terraform-oci-oke/issues/876
example: |
  ~ node_config_details {
      ~ node_pool_pod_network_option_details {
          ~ max_pods_per_node = 31 -> 62
        }
    }
lookalike: |
  ~ node_config_details {
      ~ size = 3 -> 4
    }
