id: google-function-trigger-region
title: The API fills in a trigger's region
types: [google_cloudfunctions2_function]
match:
  - path: event_trigger.trigger_region
    change: removed
    where:
      - { at: /location, after: { matches: '^{{before}}$' } }
  - path: event_trigger.trigger_region
    change: removed
    where:
      - { at: /id, after: { matches: '/locations/{{before}}/' } }
class: server-default
fixed: 5.18.0
explanation: >-
  A trigger with no region is put in the function's. The API reports that, and the provider tries to remove it on every
  plan.
remedy: Upgrade the provider, or write `trigger_region` as shown.
url: https://github.com/hashicorp/terraform-provider-google/issues/17161
alsoReported:
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/9989
example: |2
    location = "us-east1"
  ~ event_trigger {
      - trigger_region = "us-east1" -> null
    }
lookalike: |2
    id = "projects/shop/locations/us-east1/functions/resize"
  ~ event_trigger {
      - trigger_region = "europe-west1" -> null
    }
    # (9 unchanged attributes hidden)
