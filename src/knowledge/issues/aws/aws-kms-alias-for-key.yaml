id: aws-kms-alias-for-key
title: AWS reports the key that an alias points at
types:
  [
    aws_db_instance,
    aws_rds_cluster,
    aws_instance,
    aws_ebs_volume,
    aws_ebs_snapshot_copy,
    aws_ami_copy,
    aws_efs_file_system,
    aws_redshift_cluster,
    aws_docdb_cluster,
    aws_neptune_cluster,
    aws_elasticache_replication_group,
    aws_opensearch_domain,
    aws_elasticsearch_domain,
    aws_workspaces_workspace,
    aws_ecr_repository,
    aws_dynamodb_table,
    aws_eks_cluster,
    aws_msk_cluster,
    aws_cloudtrail,
  ]
match:
  - path: '**.*kms_key*'
    before: { matches: :key/ }
    after: { matches: (^|:)alias/ }
  - path: volume_encryption_key
    before: { matches: :key/ }
    after: { matches: (^|:)alias/ }
  - path: encryption_config.provider.key_arn
    before: { matches: :key/ }
    after: { matches: :alias/ }
explanation: >-
  The service resolves the alias once and reports the key's own ARN from then on, so the alias looks like another key on
  every plan. If it points at this key, nothing needs to change, and a replacement would destroy the data for nothing.
remedy: Pass the key's ARN, such as the `target_key_arn` of an `aws_kms_alias` data source.
url: https://github.com/hashicorp/terraform-provider-aws/issues/229
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/7407
  - https://github.com/terraform-aws-modules/terraform-aws-rds/issues/454
  - https://github.com/hashicorp/terraform-provider-aws/issues/13860
  - https://github.com/hashicorp/terraform-provider-aws/issues/16805
  - https://github.com/terraform-aws-modules/terraform-aws-rds/issues/116
  - https://github.com/hashicorp/terraform/issues/8259
example: |
  # aws_db_instance.main must be replaced
  -/+ resource "aws_db_instance" "main" {
      ~ kms_key_id = "arn:aws:kms:eu-west-1:111122223333:key/1a2b" -> "arn:aws:kms:eu-west-1:111122223333:alias/data" # forces replacement
    }
lookalike: |
  # aws_db_instance.main must be replaced
  -/+ resource "aws_db_instance" "main" {
      ~ kms_key_id = "arn:aws:kms:eu-west-1:111122223333:key/1a2b" -> "arn:aws:kms:eu-west-1:111122223333:key/3c4d" # forces replacement
    }
