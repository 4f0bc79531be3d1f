id: google-secret-version-replaced-destroys-old
title: The old secret version is destroyed first
types: [google_secret_manager_secret_version, google_secret_manager_regional_secret_version]
actions: [replace]
match:
  - path: secret_data
    where:
      - { at: deletion_policy, before: DELETE, orHidden: true }
explanation: >-
  A new value destroys the old version for good, by default before the new one exists. Readers of `latest` fail in
  between, and anything pinned to the old number fails from then on.
remedy: Set `create_before_destroy = true`, and `deletion_policy = "DISABLE"` or `"ABANDON"`.
url: https://github.com/hashicorp/terraform-provider-google/issues/8653
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/21806
example: |
  ~ secret_data = (sensitive value) # forces replacement
    # (3 unchanged attributes hidden)
lookalike: |
  ~ enabled = true -> false
