id: google-security-policy-type-in-place
title: A Cloud Armor policy keeps its type
types: [google_compute_security_policy]
actions: [update]
match:
  - path: type
    before: { matches: . }
    after: { matches: . }
class: replacement
alerts: [silently-ignored]
fixed: 6.12.0
warnIfVersionUnknown: true
explanation: >-
  The apply succeeds and the policy stays of the old type, so the diff comes back.
remedy: Upgrade the provider, or apply with `-replace`. Detach the policy from its backends first.
url: https://github.com/hashicorp/terraform-provider-google/issues/21597
alsoReported:
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/12233
example: |
  ~ type = "CLOUD_ARMOR" -> "CLOUD_ARMOR_EDGE"
lookalike: |
  ~ description = "Edge" -> "Edge rules"
