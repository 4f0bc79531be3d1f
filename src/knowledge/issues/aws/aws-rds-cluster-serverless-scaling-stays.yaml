id: aws-rds-cluster-serverless-scaling-stays
title: Serverless v2 capacity settings can't be removed
types: [aws_rds_cluster]
actions: [update]
match:
  - path: serverlessv2_scaling_configuration
    change: removed
  - path: serverlessv2_scaling_configuration.max_capacity
    before: { is: set }
    after: { is: zero }
alerts: [silently-ignored]
explanation: >-
  Once a cluster has had Serverless v2 capacity settings, RDS has no call to clear them. The apply succeeds and the diff
  returns. The settings do nothing while the cluster has no serverless instance.
remedy: Keep the block with its present values, or add it to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/32381
alsoReported:
  - https://github.com/cloudposse/terraform-aws-rds-cluster/issues/168
example: |
  ~ serverlessv2_scaling_configuration {
      - max_capacity = 16 -> null
      - min_capacity = 1 -> null
    }
lookalike: |
  ~ serverlessv2_scaling_configuration {
      ~ max_capacity = 16 -> 32
    }
