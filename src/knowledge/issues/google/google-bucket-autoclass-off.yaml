id: google-bucket-autoclass-off
title: Autoclass is off either way
types: [google_storage_bucket]
match:
  - path: autoclass
    change: added
    after: { only: {} }
  - path: autoclass
    change: removed
    before: { only: {} }
class: server-default
explanation: >-
  Cloud Storage reports no `autoclass` for a bucket that never used it, and a disabled one for a bucket that once did.
  Objects keep their storage class with the block or without it.
remedy: Upgrade the provider to 5.31.0 or later, or match the state by adding or removing the block.
url: https://github.com/GoogleCloudPlatform/magic-modules/pull/8137
alsoReported:
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/10716
example: |
  + autoclass {
      + enabled = false
    }
lookalike: |
  + autoclass {
      + enabled = true
    }
