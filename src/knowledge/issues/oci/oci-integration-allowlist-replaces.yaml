id: oci-integration-allowlist-replaces
title: An allowlist replaces the Integration instance
types: [oci_integration_integration_instance]
actions: [replace]
match:
  - path: network_endpoint_details.network_endpoint_type
    change: added
    after: PUBLIC
fixed: 7.29.0
explanation: >-
  The console adds an allowlist with no downtime. These providers destroy the instance, with its integrations, to do
  so.
remedy: Upgrade the provider.
url: https://github.com/oracle/terraform-provider-oci/issues/2472
example: |
  + network_endpoint_details { # forces replacement
      + network_endpoint_type = "PUBLIC"
    }
lookalike: |
  + network_endpoint_details {
      + network_endpoint_type = "PUBLIC"
    }
