id: aws-rds-performance-insights-key-changed
title: The Performance Insights key can't be changed
types: [aws_rds_cluster_instance, aws_db_instance, aws_rds_cluster]
actions: [update]
match:
  - path: performance_insights_kms_key_id
    before: { matches: ':key/' }
    after: { matches: ':key/' }
    where:
      - { at: performance_insights_enabled, changed: false, orHidden: true }
alerts: [apply-may-fail]
explanation: >-
  RDS keeps the key that Performance Insights was first turned on with, and answers that you can't change it.
remedy: Write the ARN of the key in use.
url: https://github.com/hashicorp/terraform-provider-aws/issues/3015
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/pull/9746
example: |
  ~ performance_insights_kms_key_id = "arn:aws:kms:eu-west-1:111122223333:key/0a1b" -> "arn:aws:kms:eu-west-1:111122223333:key/9f8e"
lookalike: |
  + performance_insights_kms_key_id = "arn:aws:kms:eu-west-1:111122223333:key/9f8e"
