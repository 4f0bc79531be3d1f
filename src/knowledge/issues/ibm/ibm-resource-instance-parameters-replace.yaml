id: ibm-resource-instance-parameters-replace
title: New parameters replace the service instance
types: [ibm_resource_instance]
actions: [replace]
match:
  - path: parameters
fixed: 1.13.0
explanation: >-
  The service can usually take new parameters in place. These providers destroy the instance, with its data, and also
  do so when a parameter isn't known until the apply.
remedy: Upgrade the provider.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1705
alsoReported:
  - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/820
example: |
  ~ parameters = { # forces replacement
      ~ "members_memory_allocation_mb" = "2048" -> "4096"
    }
lookalike: |
  ~ parameters = {
      ~ "members_memory_allocation_mb" = "2048" -> "4096"
    }
