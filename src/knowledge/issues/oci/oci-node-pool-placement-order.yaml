id: oci-node-pool-placement-order
title: Placements come in another order
types: [oci_containerengine_node_pool]
match:
  - path: node_config_details.placement_configs
    same: order
class: cosmetic
fixed: 3.75.0
explanation: The order of a pool's placements means nothing, and these providers compare them by position.
remedy: Upgrade the provider, which treats them as a set.
url: https://github.com/oracle/terraform-provider-oci/issues/1045
example: |
  ~ node_config_details {
      ~ placement_configs {
          ~ availability_domain = "Abcd:PHX-AD-1" -> "Abcd:PHX-AD-2"
        }
      ~ placement_configs {
          ~ availability_domain = "Abcd:PHX-AD-2" -> "Abcd:PHX-AD-1"
        }
    }
lookalike: |
  ~ node_config_details {
      ~ placement_configs {
          ~ availability_domain = "Abcd:PHX-AD-1" -> "Abcd:PHX-AD-2"
        }
    }
