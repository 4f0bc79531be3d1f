id: google-secret-rotation-period-replaces
title: A new rotation period deletes every version
types: [google_secret_manager_secret]
actions: [replace]
match:
  - path: rotation.rotation_period
    change: changed
fixed: 5.0.0
explanation: >-
  Older providers replace the secret to change its rotation period, and its versions go with it. Secret Manager can
  change the period in place.
remedy: Upgrade the provider, or change the period with `gcloud secrets update` first.
url: https://github.com/hashicorp/terraform-provider-google/issues/13770
example: |
  ~ rotation {
      ~ rotation_period = "86400s" -> "604800s" # forces replacement
    }
lookalike: |
  ~ rotation {
      ~ rotation_period = "86400s" -> "604800s"
    }
