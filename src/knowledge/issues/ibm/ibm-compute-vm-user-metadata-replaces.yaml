id: ibm-compute-vm-user-metadata-replaces
title: New user metadata replaces the server
types: [ibm_compute_vm_instance]
actions: [replace]
match:
  - path: user_metadata
    change: changed
explanation: >-
  The provider rebuilds a classic virtual server for any change to `user_metadata`, and its local disks are lost.
remedy: To keep the server, ignore changes to `user_metadata`.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4346
example: |
  ~ user_metadata = "one" -> "two" # forces replacement
lookalike: |
  ~ hostname = "a" -> "b"
