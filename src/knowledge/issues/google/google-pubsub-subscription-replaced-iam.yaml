id: google-pubsub-subscription-replaced-iam
title: A new subscription starts with no IAM members
types: [google_pubsub_subscription]
actions: [replace]
match:
  - where:
      - { at: name, changed: false }
explanation: >-
  The subscription's IAM policy and its undelivered messages go with it. IAM resources that refer to it by name see no
  change in this plan, so subscribers are locked out until the next apply.
remedy: Apply twice, or give the IAM resources `replace_triggered_by` on the subscription.
url: https://github.com/hashicorp/terraform-provider-google/issues/2301
example: |2
    name = "orders"
  ~ topic = "projects/acme/topics/orders" -> "projects/acme/topics/orders-v2" # forces replacement
lookalike: |
  ~ name = "orders" -> "orders-2" # forces replacement
