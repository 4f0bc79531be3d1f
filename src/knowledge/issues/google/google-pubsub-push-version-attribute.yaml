id: google-pubsub-push-version-attribute
title: Pub/Sub adds `x-goog-version` to a push subscription
types: [google_pubsub_subscription]
match:
  - path: push_config.attributes.x-goog-version
    before: v1
    change: removed
  - path: push_config.attributes.x-goog-version
    after: v1
    change: added
class: server-default
explanation: >-
  Push messages use the v1 format unless told otherwise. The API reports this attribute only some of the time, so it
  comes and goes in plans.
remedy: Upgrade the provider, or add `push_config[0].attributes` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-google/issues/7606
example: |
  ~ push_config {
      ~ attributes = {
          - "x-goog-version" = "v1" -> null
        }
    }
lookalike: |
  ~ push_config {
      ~ attributes = {
          - "x-goog-version" = "v1beta1" -> null
        }
    }
