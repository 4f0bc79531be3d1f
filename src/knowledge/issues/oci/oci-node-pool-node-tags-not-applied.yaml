id: oci-node-pool-node-tags-not-applied
title: New node tags may not be set
types: [oci_containerengine_node_pool]
actions: [update]
match:
  - path: node_config_details.defined_tags.*
    change: added
explanation: >-
  Defined tags added under `node_config_details` are reported not to be set after a clean apply. The report is from
  provider 4.69.0.
remedy: Check the nodes afterwards, and tag or cycle those that lack them.
url: https://github.com/oracle/terraform-provider-oci/issues/1559
example: |
  ~ node_config_details {
      ~ defined_tags = {
          + "Ops.Team" = "web"
        }
    }
lookalike: |
  ~ defined_tags = {
      + "Ops.Team" = "web"
    }
