id: oci-node-pool-key-with-cycling
title: Node cycling blocks a change of key
types: [oci_containerengine_node_pool]
actions: [update]
match:
  - path: node_config_details.kms_key_id
    where:
      - { at: /node_pool_cycling_details.is_node_cycling_enabled, after: true }
explanation: >-
  With node cycling on, a new `kms_key_id` is reported to fail with a 409. OKE takes the request for a change of
  placement, which it won't make while cycling.
remedy: Turn cycling off for this apply, and on again for the next.
url: https://github.com/oracle-terraform-modules/terraform-oci-oke/issues/879
example: |
  ~ node_config_details {
      + kms_key_id = "ocid1.key.oc1.iad.nodes"
    }
    node_pool_cycling_details {
        is_node_cycling_enabled = true
    }
lookalike: |
  ~ node_config_details {
      + kms_key_id = "ocid1.key.oc1.iad.nodes"
    }
    node_pool_cycling_details {
        is_node_cycling_enabled = false
    }
