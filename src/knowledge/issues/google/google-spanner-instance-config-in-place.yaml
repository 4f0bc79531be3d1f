id: google-spanner-instance-config-in-place
title: A Spanner instance can't be updated to another region
types: [google_spanner_instance]
actions: [update]
match:
  - path: config
    change: changed
    after: { matches: . }
class: replacement
alerts: [apply-may-fail]
fixed: 3.48.0
warnIfVersionUnknown: true
explanation: >-
  The update call rejects another `config`. Newer providers plan a replacement, which deletes the databases.
remedy: Use `gcloud spanner instances move`, then write the new configuration.
url: https://github.com/hashicorp/terraform-provider-google/issues/7732
alsoReported:
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/4207
example: |
  ~ config = "regional-us-east1" -> "nam3"
lookalike: |
  ~ num_nodes = 1 -> 2
