id: aws-kms-key-id-for-arn
title: One KMS key, by id and by ARN
types:
  [
    aws_redshift_cluster,
    aws_db_instance,
    aws_rds_cluster,
    aws_instance,
    aws_ebs_volume,
    aws_efs_file_system,
    aws_docdb_cluster,
    aws_elasticache_replication_group,
    aws_opensearch_domain,
    aws_elasticsearch_domain,
    aws_ecr_repository,
    aws_dynamodb_table,
    aws_kms_key_policy,
  ]
match:
  - path: '**.*kms_key*'
    before: { matches: '^arn:[\w-]+:kms:.*:key/(?<key>[\w-]+)$' }
    after: { matches: '^{{key}}$' }
  - path: key_id
    before: { matches: '^[\w-]+$' }
    after: { matches: '^arn:[\w-]+:kms:.*:key/{{before}}$' }
class: cosmetic
explanation: >-
  AWS takes a key's id or its ARN and always reports one of the two. The provider compares them as text, and on most
  resources the key forces a replacement.
remedy: "Write the form that the state holds: usually the key's `arn`, not its `key_id`."
url: https://github.com/hashicorp/terraform-provider-aws/issues/31297
alsoReported:
  - https://github.com/hashicorp/terraform/issues/9626
  - https://github.com/hashicorp/terraform/pull/7842
example: |
  ~ kms_key_id = "arn:aws:kms:eu-west-1:111122223333:key/1a2b-3c4d" -> "1a2b-3c4d"
lookalike: |
  ~ kms_key_id = "arn:aws:kms:eu-west-1:111122223333:key/1a2b-3c4d" -> "5e6f-7a8b"
