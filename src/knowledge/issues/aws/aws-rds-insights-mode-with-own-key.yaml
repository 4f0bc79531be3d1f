id: aws-rds-insights-mode-with-own-key
title: Changing the insights mode can fail with your own key
types: [aws_rds_cluster, aws_db_instance]
actions: [update]
match:
  - path: database_insights_mode
    before: standard
    after: advanced
    where:
      - { at: performance_insights_kms_key_id, changed: false, after: { is: set }, orHidden: true }
explanation: >-
  Some provider versions leave `performance_insights_kms_key_id` out of this request. RDS takes that for a move to its
  default key, and refuses if the database uses a key of yours.
remedy: Upgrade the provider, or change the mode with the AWS CLI and pass the key.
url: https://github.com/hashicorp/terraform-provider-aws/issues/42981
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/44046
example: |
  ~ database_insights_mode = "standard" -> "advanced"
    # (40 unchanged attributes hidden)
lookalike: |
  ~ performance_insights_retention_period = 7 -> 31
