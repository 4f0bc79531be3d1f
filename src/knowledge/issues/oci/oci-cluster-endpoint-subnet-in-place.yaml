id: oci-cluster-endpoint-subnet-in-place
title: A cluster's endpoint can't move to another subnet
types: [oci_containerengine_cluster]
actions: [update]
match:
  - path: endpoint_config.subnet_id
    change: changed
class: replacement
fixed: 4.123.0
warnIfVersionUnknown: true
explanation: >-
  OKE fixes the API endpoint's subnet once it is set. These providers plan the move as an update, which can never take
  effect.
remedy: Keep the subnet, or replace the cluster on purpose.
url: https://github.com/oracle/terraform-provider-oci/issues/1834
example: |
  ~ endpoint_config {
      ~ subnet_id = "ocid1.subnet.oc1.iad.a" -> "ocid1.subnet.oc1.iad.b"
    }
lookalike: |
  ~ endpoint_config {
      ~ is_public_ip_enabled = true -> false
    }
