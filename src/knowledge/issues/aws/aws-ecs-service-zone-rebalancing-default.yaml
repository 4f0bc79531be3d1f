id: aws-ecs-service-zone-rebalancing-default
title: The provider's default turns zone rebalancing off
types: [aws_ecs_service]
actions: [update]
match:
  - path: availability_zone_rebalancing
    before: ENABLED
    after: DISABLED
class: real
explanation: >-
  ECS now enables rebalancing on new services, while older providers default to `DISABLED`. Applying really turns it off.
remedy: Write the value that you want, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/pull/44117
example: |
  ~ availability_zone_rebalancing = "ENABLED" -> "DISABLED"
lookalike: |
  ~ availability_zone_rebalancing = "DISABLED" -> "ENABLED"
