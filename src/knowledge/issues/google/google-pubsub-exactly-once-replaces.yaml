id: google-pubsub-exactly-once-replaces
title: Exactly-once delivery rebuilds the subscription
types: [google_pubsub_subscription]
actions: [replace]
match:
  - path: enable_exactly_once_delivery
    change: changed
fixed: 4.36.0
explanation: >-
  Pub/Sub can switch exactly-once delivery in place, but these providers delete the subscription, along with its
  undelivered messages.
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-google/issues/11682
example: |
  ~ enable_exactly_once_delivery = false -> true # forces replacement
lookalike: |
  ~ name = "orders" -> "orders-2" # forces replacement
