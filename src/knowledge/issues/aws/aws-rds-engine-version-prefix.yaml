id: aws-rds-engine-version-prefix
title: RDS reports the full version
types: [aws_db_instance, aws_rds_cluster, aws_rds_cluster_instance]
match:
  - path: engine_version
    same: version-prefix
    before: { matches: '^{{after}}\.' }
class: server-default
explanation: >-
  The configuration names a major version, and RDS reports the minor release that it runs. The provider compares the two
  as text.
remedy: Upgrade to a provider with `engine_version_actual`, and keep `auto_minor_version_upgrade` on.
url: https://github.com/hashicorp/terraform-provider-aws/issues/19814
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/19240
  - https://github.com/hashicorp/terraform/issues/2223
example: |
  ~ engine_version = "15.4" -> "15"
lookalike: |
  ~ engine_version = "15.4" -> "16"
