id: google-redis-version-replaces
title: This version change replaces the instance and its data
types: [google_redis_instance]
actions: [replace]
match:
  - path: redis_version
    change: changed
    after: { matches: ^REDIS_ }
explanation: >-
  Memorystore upgrades in place, but providers before 3.73.0 replace the instance. A downgrade always needs a new one.
remedy: For an upgrade, use provider 3.73.0 or later. Otherwise export the data first.
url: https://github.com/hashicorp/terraform-provider-google/issues/9174
alsoReported:
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/4838
example: |
  ~ redis_version = "REDIS_4_0" -> "REDIS_5_0" # forces replacement
lookalike: |
  ~ redis_version = "REDIS_4_0" -> "REDIS_5_0"
