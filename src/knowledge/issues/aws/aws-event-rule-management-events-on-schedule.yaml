id: aws-event-rule-management-events-on-schedule
title: A scheduled rule can't have this state
types: [aws_cloudwatch_event_rule]
actions: [update]
match:
  - path: state
    after: ENABLED_WITH_ALL_CLOUDTRAIL_MANAGEMENT_EVENTS
    where:
      - { at: schedule_expression, after: { is: set } }
alerts: [apply-may-fail]
explanation: EventBridge rejects this state for a rule with a schedule. It used to accept it and stop firing the rule.
remedy: Use `ENABLED`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/34988
example: |2
    schedule_expression = "rate(1 hour)"
  ~ state = "ENABLED" -> "ENABLED_WITH_ALL_CLOUDTRAIL_MANAGEMENT_EVENTS"
lookalike: |2
    name = "sign-in"
  ~ state = "ENABLED" -> "ENABLED_WITH_ALL_CLOUDTRAIL_MANAGEMENT_EVENTS"
