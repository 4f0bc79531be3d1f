id: aws-db-instance-replica-inherits-encryption
title: A replica or restore inherits its encryption
types: [aws_db_instance, aws_rds_cluster]
actions: [replace]
match:
  - path: storage_encrypted
    before: true
    after: { is: zero }
explanation: >-
  A replica, a restored snapshot or an imported database is encrypted because its source was, and a configuration that
  omits `storage_encrypted` plans to turn that off. A new replica comes back encrypted, so it is replaced on every
  apply.
remedy: Write `storage_encrypted = true`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/3470
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/34434
  - https://github.com/hashicorp/terraform-provider-aws/issues/31325
  - https://github.com/terraform-aws-modules/terraform-aws-rds/issues/432
example: |
  # aws_db_instance.main must be replaced
  -/+ resource "aws_db_instance" "main" {
      - storage_encrypted = true -> null # forces replacement
    }
lookalike: |
  # aws_db_instance.main must be replaced
  -/+ resource "aws_db_instance" "main" {
      ~ storage_encrypted = false -> true # forces replacement
    }
