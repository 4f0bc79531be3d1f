id: google-redis-reserved-range-name
title: A named range is compared with the block taken from it
types: [google_redis_instance, google_filestore_instance]
match:
  - path: '**.reserved_ip_range'
    before: { matches: '^[\d.]+/\d+$' }
    after: { matches: '^[a-z][-a-z0-9]*$' }
fixed: 4.81.0
explanation: >-
  With private services access, the configuration names an allocated range and the API answers with the block of
  addresses it took from it. Affected providers replace the instance, and its data, on every run. The plan doesn't show
  whether the block came from this range.
remedy: >-
  If the configuration didn't change, don't apply. Upgrade the provider (4.58.0 for Redis, 4.81.0 for Filestore), or add
  `reserved_ip_range` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-google/issues/11243
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/12877
  - https://github.com/hashicorp/terraform-provider-google/issues/12458
  - https://github.com/terraform-google-modules/terraform-google-memorystore/issues/89
example: |
  ~ reserved_ip_range = "10.30.0.0/29" -> "private-services" # forces replacement
lookalike: |
  ~ reserved_ip_range = "10.30.0.0/29" -> "10.40.0.0/29" # forces replacement
