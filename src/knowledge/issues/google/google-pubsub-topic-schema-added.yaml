id: google-pubsub-topic-schema-added
title: Older providers can't add a schema to a topic
types: [google_pubsub_topic]
actions: [update]
match:
  - path: schema_settings
    change: added
alerts: [apply-may-fail]
fixed: 4.42.0
explanation: >-
  A topic's schema used to be fixed when it was created, and providers of that time plan an update that can't be made.
remedy: Use provider 4.69.0 or later, which changes the schema in place.
url: https://github.com/hashicorp/terraform-provider-google/issues/11057
alsoReported:
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/6697
example: |
  + schema_settings {
      + encoding = "JSON"
      + schema = "projects/acme/schemas/order"
    }
lookalike: |
  ~ message_retention_duration = "600s" -> "1200s"
