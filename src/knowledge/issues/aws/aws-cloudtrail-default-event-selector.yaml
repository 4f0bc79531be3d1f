id: aws-cloudtrail-default-event-selector
title: This selector is what a trail does by default
types: [aws_cloudtrail]
match:
  - path: event_selector
    change: added
    after: { only: { read_write_type: All, include_management_events: true } }
    where:
      - { at: /advanced_event_selector, changed: false, orHidden: true }
      - { at: /event_selector, before: { is: empty } }
class: server-default
explanation: >-
  A trail logs all management events unless told otherwise, and the provider doesn't record a selector that says only
  that. It is planned again on every run.
remedy: Leave the block out.
url: https://github.com/hashicorp/terraform-provider-aws/issues/4040
example: |
  + event_selector {
      + include_management_events = true
      + read_write_type = "All"
    }
lookalike: |
  + event_selector {
      + include_management_events = true
      + read_write_type = "WriteOnly"
    }
