id: aws-rds-engine-version-downgrade
title: RDS can't go back to an earlier version
types: [aws_db_instance, aws_rds_cluster]
actions: [update]
match:
  - path: engine_version
    before: { matches: ^(?<series>\d+\.(\d+\.)?)\d\d$ }
    after: { matches: '^{{series}}[1-9]$' }
  - path: engine_version
    change: shrinks
    before: { matches: ^\d+\.\d$ }
    after: { matches: '^\d+\.[1-9]$' }
  - path: engine_version
    change: shrinks
    before: { matches: ^\d+\.\d\d$ }
    after: { matches: ^\d+\.\d\d$ }
alerts: [apply-may-fail]
explanation: >-
  RDS has no downgrade, and answers "Cannot upgrade" or "Cannot find upgrade path". The usual cause is an automatic
  minor upgrade that overtook a pinned version.
remedy: Write the running version, or only the major version when `auto_minor_version_upgrade` is on.
url: https://github.com/terraform-aws-modules/terraform-aws-rds/issues/436
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/pull/49496
  - https://github.com/terraform-aws-modules/terraform-aws-rds/issues/124
example: |
  ~ engine_version = "14.12" -> "14.9"
lookalike: |
  ~ engine_version = "14.9" -> "14.12"
