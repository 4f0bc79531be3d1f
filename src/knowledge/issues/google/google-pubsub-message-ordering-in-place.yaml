id: google-pubsub-message-ordering-in-place
title: Message ordering is fixed when a subscription is created
types: [google_pubsub_subscription]
actions: [update]
match:
  - path: enable_message_ordering
    after: true
  - path: enable_message_ordering
    before: true
class: replacement
alerts: [apply-may-fail]
fixed: 3.45.0
warnIfVersionUnknown: true
explanation: >-
  Pub/Sub rejects a change to message ordering with a 400. It takes a new subscription, which loses the messages that
  the old one hasn't delivered.
remedy: Create a second subscription with ordering, and delete this one once it is drained.
url: https://github.com/hashicorp/terraform-provider-google/issues/7562
example: |
  ~ enable_message_ordering = false -> true
lookalike: |
  ~ ack_deadline_seconds = 10 -> 30
