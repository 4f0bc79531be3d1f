id: aws-rds-major-upgrade-not-allowed
title: A major upgrade needs `allow_major_version_upgrade`
types: [aws_db_instance, aws_rds_cluster]
actions: [update]
match:
  - path: engine_version
    before: { matches: ^(?<major>\d\d)(\.|$) }
    after: { matches: '^(?!{{major}})\d\d(\.|$)' }
    where:
      - { at: allow_major_version_upgrade, after: false }
      - { at: blue_green_update, after: { is: empty }, orHidden: true }
alerts: [apply-may-fail]
explanation: >-
  RDS refuses with "The AllowMajorVersionUpgrade flag must be present when upgrading to a new major version".
remedy: Set `allow_major_version_upgrade = true`, with a parameter group of the new family.
url: https://github.com/hashicorp/terraform/issues/3017
alsoReported:
  - https://github.com/hashicorp/terraform/issues/8468
example: |2
    allow_major_version_upgrade = false
  ~ engine_version = "14.12" -> "16.3"
lookalike: |2
    allow_major_version_upgrade = true
  ~ engine_version = "14.12" -> "16.3"
