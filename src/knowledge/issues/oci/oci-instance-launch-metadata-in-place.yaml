id: oci-instance-launch-metadata-in-place
title: SSH keys and user data can't be updated
types: [oci_core_instance]
actions: [update]
match:
  - path: metadata.ssh_authorized_keys
  - path: metadata.user_data
class: replacement
alerts: [apply-may-fail]
fixed: 3.13.0
explanation: >-
  OCI rejects any change to these two keys of `metadata` with a 400. The plan shows an update, and it takes a new
  instance.
remedy: Upgrade the provider, or replace the instance on purpose.
url: https://github.com/oracle/terraform-provider-oci/issues/673
alsoReported:
  - https://github.com/oracle/terraform-provider-oci/issues/640
example: |
  ~ metadata = {
      ~ "user_data" = "b25l" -> "dHdv"
    }
lookalike: |
  ~ metadata = {
      ~ "role" = "web" -> "api"
    }
