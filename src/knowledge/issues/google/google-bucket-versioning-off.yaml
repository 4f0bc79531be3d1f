id: google-bucket-versioning-off
title: Versioning is off either way
types: [google_storage_bucket]
match:
  - path: versioning
    change: added
    after: { only: {} }
  - path: versioning
    change: removed
    before: { only: {} }
class: server-default
explanation: >-
  Once versioning has been set, a bucket goes on reporting it, even as disabled. No old versions are kept with the
  block or without it.
remedy: Upgrade the provider, or write `versioning { enabled = false }`.
url: https://github.com/GoogleCloudPlatform/magic-modules/pull/6511
example: |
  - versioning {
      - enabled = false -> null
    }
lookalike: |
  - versioning {
      - enabled = true -> null
    }
