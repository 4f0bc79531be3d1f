id: aws-route53-health-check-recovery-control-in-place
title: A recovery control health check can't be updated
types: [aws_route53_health_check]
actions: [update]
match:
  - path: invert_healthcheck
    where:
      - { at: /type, after: RECOVERY_CONTROL }
class: replacement
alerts: [apply-may-fail]
explanation: >-
  Route 53 rejects the request with "Update is not supported for this health check type".
remedy: Apply with `-replace` and `create_before_destroy`, so that records move to the new check first.
url: https://github.com/hashicorp/terraform-provider-aws/issues/44247
example: |
  ~ invert_healthcheck = false -> true
    type = "RECOVERY_CONTROL"
lookalike: |
  ~ invert_healthcheck = false -> true
    type = "HTTPS"
