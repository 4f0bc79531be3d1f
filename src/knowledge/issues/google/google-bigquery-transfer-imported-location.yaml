id: google-bigquery-transfer-imported-location
title: An import leaves out a transfer's location
types: [google_bigquery_data_transfer_config]
actions: [replace]
match:
  - path: location
    change: added
explanation: >-
  An imported transfer can have no location in the state, so the one in the configuration forces a replacement and the
  run history is lost. The transfer's `name` shows where it really is.
remedy: Import it again by its full name, including `locations/`, or add `location` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-google/issues/12011
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/15733
example: |
  + location = "EU" # forces replacement
lookalike: |
  ~ location = "US" -> "EU" # forces replacement
