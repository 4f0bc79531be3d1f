id: google-secret-version-new-defaults
title: A new provider argument replaces secret versions
types: [google_secret_manager_secret_version]
match:
  - path: secret_data_wo_version
    before: { is: zero }
    after: { is: zero }
  - path: is_secret_data_base64
    before: { is: 'null' }
    after: false
class: server-default
explanation: >-
  Releases 4.84.0 and 6.49.0 each changed an argument that exists only in the provider, and replace versions whose
  state has no value or a zero for it. The secret is the same, but the old version is destroyed and anything pinned to
  its number breaks.
remedy: Don't apply. Upgrade the provider to 6.49.1 or later, or add the argument to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-google/issues/24044
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/16611
example: |
  - secret_data_wo_version = 0 -> null # forces replacement
lookalike: |
  ~ secret_data_wo_version = 1 -> 2 # forces replacement
