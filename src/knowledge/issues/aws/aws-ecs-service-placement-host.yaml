id: aws-ecs-service-placement-host
title: '`host` and `instanceId` are one field'
types: [aws_ecs_service]
match:
  - path: '*placement_strategy.field'
    synonyms: [[host, instanceId]]
class: cosmetic
explanation: >-
  ECS takes `host` as another name for `instanceId`, and reports the latter. Tasks are spread in the same way.
remedy: >-
  Write `instanceId`, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/1169
example: |
  ~ ordered_placement_strategy {
      ~ field = "instanceId" -> "host"
    }
lookalike: |
  ~ ordered_placement_strategy {
      ~ field = "instanceId" -> "attribute:ecs.availability-zone"
    }
