id: oci-instance-launch-metadata-replaces
title: SSH keys and user data are fixed at launch
types: [oci_core_instance]
actions: [replace]
match:
  - path: metadata.ssh_authorized_keys
  - path: metadata.user_data
explanation: >-
  OCI never changes `ssh_authorized_keys` or `user_data` on a running instance, so any edit rebuilds it, even one of
  whitespace. The boot volume goes too, unless `preserve_boot_volume` was applied earlier.
remedy: To keep the instance, ignore changes to that key of `metadata` and manage it inside the guest.
url: https://github.com/oracle/terraform-provider-oci/issues/446
alsoReported:
  - https://github.com/oracle/terraform-provider-oci/issues/2331
example: |
  ~ metadata = { # forces replacement
      ~ "user_data" = "b25l" -> "dHdv"
    }
lookalike: |
  ~ metadata = {
      ~ "role" = "web" -> "api"
    }
