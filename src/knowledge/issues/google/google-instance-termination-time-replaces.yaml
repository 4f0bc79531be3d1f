id: google-instance-termination-time-replaces
title: A new termination time replaces the instance
types: [google_compute_instance]
actions: [replace]
match:
  - path: scheduling.termination_time
    change: changed
explanation: >-
  The provider has no update for this field. A time computed from `timestamp()` replaces the instance on every apply.
remedy: Use a fixed time, or add it to `ignore_changes` and change it with `gcloud`.
url: https://github.com/hashicorp/terraform-provider-google/issues/21944
example: |
  ~ scheduling {
      ~ termination_time = "2030-01-01T00:00:00Z" -> "2030-02-01T00:00:00Z" # forces replacement
    }
lookalike: |
  ~ scheduling {
      ~ automatic_restart = true -> false
    }
