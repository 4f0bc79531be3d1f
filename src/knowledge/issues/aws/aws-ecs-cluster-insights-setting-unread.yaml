id: aws-ecs-cluster-insights-setting-unread
title: The cluster's setting isn't read back
types: [aws_ecs_cluster]
actions: [update]
match:
  - path: setting
    change: added
    after: { has: { name: containerInsights } }
    where:
      - { at: /setting, before: { is: empty } }
explanation: >-
  Some 3.x providers stopped reading `setting`, and add it again on every plan although the cluster already has it.
remedy: Upgrade the provider. `aws ecs describe-clusters --include SETTINGS` shows the real value.
url: https://github.com/hashicorp/terraform-provider-aws/issues/20684
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/20937
  - https://github.com/terraform-aws-modules/terraform-aws-ecs/issues/47
example: |
  + setting {
      + name = "containerInsights"
      + value = "disabled"
    }
lookalike: |
  ~ setting {
        name = "containerInsights"
      ~ value = "disabled" -> "enabled"
    }
