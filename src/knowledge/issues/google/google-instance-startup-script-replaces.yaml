id: google-instance-startup-script-replaces
title: Editing `metadata_startup_script` rebuilds the instance
types: [google_compute_instance]
actions: [replace]
match:
  - path: metadata_startup_script
    change: changed
explanation: >-
  This argument exists to rebuild the instance whenever the script changes, even by a space or a line ending. The boot
  disk goes with it.
remedy: To change the script in place, keep it under the `startup-script` key of `metadata`.
url: https://github.com/hashicorp/terraform-provider-google/issues/4824
example: |
  ~ metadata_startup_script = "echo up" -> "echo ready" # forces replacement
lookalike: |
  ~ metadata = {
      ~ "startup-script" = "echo up" -> "echo ready"
    }
