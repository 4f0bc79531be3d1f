id: oci-analytics-nsg-replaces
title: Security groups replace the Analytics instance
types: [oci_analytics_analytics_instance]
actions: [replace]
match:
  - path: network_endpoint_details.network_security_group_ids
fixed: 5.21.0
explanation: These providers destroy the instance, with its content, when its network security groups change.
remedy: Upgrade the provider.
url: https://github.com/oracle/terraform-provider-oci/issues/1808
example: |
  ~ network_endpoint_details {
      ~ network_security_group_ids = [ # forces replacement
          + "ocid1.networksecuritygroup.oc1.iad.bi",
        ]
    }
lookalike: |
  ~ description = "a" -> "b"
