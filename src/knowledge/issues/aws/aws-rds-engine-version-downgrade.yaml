id: aws-rds-engine-version-downgrade
title: RDS can't go back to an earlier version
types: [aws_db_instance, aws_rds_cluster]
actions: [update]
match:
  - path: engine_version
    change: shrinks
alerts: [apply-may-fail]
explanation: >-
  RDS has no downgrade, and answers "Cannot upgrade" or "Cannot find upgrade path". The usual cause is an automatic
  minor upgrade that overtook a pinned version.
remedy: Write the running version, or only the major version when `auto_minor_version_upgrade` is on.
url: https://github.com/hashicorp/terraform-provider-aws/issues/1198
alsoReported:
  - https://github.com/terraform-aws-modules/terraform-aws-rds/issues/436
  - https://github.com/hashicorp/terraform-provider-aws/pull/49496
  - https://github.com/terraform-aws-modules/terraform-aws-rds/issues/124
  - https://github.com/hashicorp/terraform-provider-aws/issues/20787
  - https://github.com/hashicorp/terraform/issues/22462
example: |
  ~ engine_version = "8.0.36" -> "8.0.28"
lookalike: |
  ~ engine_version = "14.9" -> "14.12"
