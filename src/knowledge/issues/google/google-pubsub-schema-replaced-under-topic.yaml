id: google-pubsub-schema-replaced-under-topic
title: Replacing a schema cuts off its topics
types: [google_pubsub_schema]
actions: [replace]
match:
  - path: definition
    change: changed
explanation: >-
  A topic doesn't follow a schema that is deleted and created again under the same name, and publishing to it fails.
  Pub/Sub can add a revision instead.
remedy: Upgrade the provider, so that the change becomes a revision.
url: https://github.com/hashicorp/terraform-provider-google/issues/12287
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/13997
example: |
  ~ definition = "message A { string a = 1; }" -> "message A { string a = 1; string b = 2; }" # forces replacement
lookalike: |
  ~ definition = "message A { string a = 1; }" -> "message A { string a = 1; string b = 2; }"
