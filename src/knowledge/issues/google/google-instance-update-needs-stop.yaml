id: google-instance-update-needs-stop
title: This update stops the instance, or fails
types: [google_compute_instance, google_compute_instance_from_template]
actions: [update]
match:
  - path: machine_type
    change: changed
  - path: min_cpu_platform
    change: changed
  - path: service_account.email
    change: changed
  - path: shielded_instance_config.enable_*
    change: changed
explanation: >-
  Compute Engine changes this only on a stopped instance. With `allow_stopping_for_update = true` the provider stops
  and starts it. Without that, the apply fails if the instance is running.
remedy: Allow for the downtime, and set `allow_stopping_for_update = true`.
url: https://github.com/hashicorp/terraform-provider-google/issues/728
alsoReported:
  - https://github.com/hashicorp/terraform/issues/20396
  - https://github.com/terraform-google-modules/terraform-google-bastion-host/issues/111
example: |
  ~ machine_type = "e2-small" -> "e2-medium"
lookalike: |
  ~ description = "web" -> "web server"
