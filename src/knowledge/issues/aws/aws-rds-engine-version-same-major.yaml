id: aws-rds-engine-version-same-major
title: Check that this is not a downgrade
types: [aws_db_instance, aws_rds_cluster, aws_rds_cluster_instance]
actions: [update]
match:
  - path: engine_version
    before: { matches: ^(?<major>\d+(\.\d+)?)\.\d+$ }
    after: { matches: '^{{major}}\.\d+$' }
    where:
      - { at: auto_minor_version_upgrade, before: true, orHidden: true }
explanation: >-
  RDS installs minor releases in the maintenance window, and a pinned version then plans to go back to the old one. RDS
  refuses a downgrade.
remedy: If the new version is the lower one, write the running version or only its major part.
url: https://github.com/hashicorp/terraform-provider-aws/issues/1198
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/20787
example: |2
    auto_minor_version_upgrade = true
  ~ engine_version = "15.7" -> "15.4"
lookalike: |2
    auto_minor_version_upgrade = true
  ~ engine_version = "15.7" -> "16.3"
