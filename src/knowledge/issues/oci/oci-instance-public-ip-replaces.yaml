id: oci-instance-public-ip-replaces
title: Switching the public IP replaces the instance
types: [oci_core_instance]
actions: [replace]
match:
  - path: create_vnic_details.assign_public_ip
    before: [true, false]
    after: [true, false]
fixed: 3.51.0
explanation: >-
  A public IP can be added to or taken from a running instance, but these providers rebuild it. An import could also
  record `true` for an instance that has none.
remedy: Upgrade the provider, or manage the address with `oci_core_public_ip`.
url: https://github.com/oracle/terraform-provider-oci/issues/812
alsoReported:
  - https://github.com/oracle/terraform-provider-oci/issues/593
example: |
  ~ create_vnic_details {
      ~ assign_public_ip = "true" -> "false" # forces replacement
    }
lookalike: |
  ~ create_vnic_details {
      ~ assign_public_ip = "true" -> "false"
    }
