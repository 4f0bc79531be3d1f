id: oci-instance-maps-never-filled
title: Maps that the API omits stay unknown
types: [oci_core_instance, oci_integration_integration_instance]
actions: [update]
match:
  - path: system_tags
    before: { is: 'null' }
    after: { is: unknown }
  - path: extended_metadata
    before: { is: 'null' }
    after: { is: unknown }
class: server-default
assumption: The configuration doesn't compute `extended_metadata` from another change.
explanation: >-
  Some endpoints, such as Private Cloud Appliance, leave these maps out of their answer. The state then holds null,
  which every plan shows as still to be computed.
remedy: The thread settles it by replacing the null with `{}` in the state.
url: https://github.com/oracle/terraform-provider-oci/issues/1924
alsoReported:
  - https://github.com/oracle/terraform-provider-oci/pull/2137
example: |
  + extended_metadata = (known after apply)
  + system_tags = (known after apply)
lookalike: |
  ~ extended_metadata = {
      + "role" = "db"
    }
