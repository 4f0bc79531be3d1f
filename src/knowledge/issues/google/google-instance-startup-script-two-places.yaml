id: google-instance-startup-script-two-places
title: A startup script moves between its two arguments
types: [google_compute_instance, google_compute_instance_template]
match:
  - path: metadata_startup_script
    change: added
    where:
      - { at: /metadata.startup-script, before: { is: set } }
  - path: metadata_startup_script
    change: removed
    where:
      - { at: /metadata.startup-script, after: { is: set } }
explanation: >-
  `metadata_startup_script` and the `startup-script` metadata key are one setting in Compute Engine. An import fills in
  only one of them, and moving to the other replaces the resource even when the script is the same.
remedy: Write the script where the state has it. From 6.14.0 an instance can switch in place.
url: https://github.com/hashicorp/terraform-provider-google/issues/4388
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/9459
  - https://github.com/hashicorp/terraform-provider-google/issues/1079
example: |
  ~ metadata = {
      - "startup-script" = "echo up" -> null
    }
  + metadata_startup_script = "echo up" # forces replacement
lookalike: |
  ~ metadata_startup_script = "echo up" -> "echo ready" # forces replacement
