id: google-bucket-lifecycle-no-age
title: >-
  `no_age` decides whether a rule matches every object
types: [google_storage_bucket]
actions: [update]
match:
  - path: lifecycle_rule.condition.no_age
    after: true
  - path: lifecycle_rule.condition.no_age
    before: true
fixed: 6.0.0
explanation: >-
  This flag exists only in the provider, and tells it not to send an age of 0. Before 5.21.0, rules with different
  values for it show a change on every plan.
remedy: Upgrade the provider, and use `send_age_if_zero` in its place.
url: https://github.com/hashicorp/terraform-provider-google/issues/17314
example: |
  ~ lifecycle_rule {
      ~ condition {
          ~ no_age = false -> true
        }
    }
lookalike: |
  ~ lifecycle_rule {
      ~ condition {
          ~ age = 30 -> 60
        }
    }
