id: ibm-resource-instance-endpoints-parameter
title: >-
  `service-endpoints` in `parameters` may have no effect
types: [ibm_resource_instance]
actions: [update]
match:
  - path: parameters.service-endpoints
    change: changed
    where:
      - { at: /service_endpoints, changed: false }
explanation: >-
  Changing the endpoints through `parameters` is reported to apply cleanly and leave the instance as it was. An
  instance meant to become private can stay public.
remedy: Use the `service_endpoints` argument, and check the instance afterwards.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3553
example: |
  ~ parameters = {
      ~ "service-endpoints" = "public" -> "private"
    }
lookalike: |
  ~ service_endpoints = "public" -> "private"
