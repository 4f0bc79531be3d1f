id: google-pubsub-schema-definition-in-place
title: Older providers can't update a schema
types: [google_pubsub_schema]
actions: [update]
match:
  - path: definition
    change: changed
alerts: [apply-may-fail]
fixed: 4.6.0
explanation: >-
  Providers from before schema revisions plan an update for which Pub/Sub had no call.
remedy: Upgrade to a provider that commits a new revision.
url: https://github.com/hashicorp/terraform-provider-google/issues/10718
example: |
  ~ definition = "message A { string a = 1; }" -> "message A { string a = 1; string b = 2; }"
lookalike: |
  ~ name = "order" -> "invoice" # forces replacement
