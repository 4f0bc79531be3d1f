id: aws-route53-record-set-identifier-renamed
title: Renaming a routed record can fail
types: [aws_route53_record]
actions: [update]
match:
  - path: set_identifier
    before: { matches: . }
    after: { matches: . }
explanation: >-
  The old record must be deleted by its exact content. Older providers leave a geolocation or failover policy, or the
  health check, out of that request. The apply fails, and the record can drop out of the state.
remedy: Upgrade the provider, or apply with `-replace`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/7998
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/7199
  - https://github.com/hashicorp/terraform-provider-aws/pull/13012
example: |
  ~ set_identifier = "primary" -> "eu-primary"
lookalike: |
  ~ ttl = 300 -> 60
