id: aws-iam-policy-principal-order
title: AWS doesn't keep the order of principals
types:
  [
    aws_iam_role,
    aws_kms_key,
    aws_kms_key_policy,
    aws_s3_bucket_policy,
    aws_s3_bucket,
    aws_sns_topic_policy,
    aws_sqs_queue_policy,
    aws_ecr_repository_policy,
    aws_secretsmanager_secret_policy,
  ]
match:
  - path: '*policy.Statement.Principal.*'
    change: reordered
class: cosmetic
explanation: >-
  AWS stores a statement's principals as a set and returns them in any order. The same principals are allowed before and
  after.
remedy: Upgrade the provider, which compares policies by meaning.
url: https://github.com/hashicorp/terraform-provider-aws/issues/22274
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/23288
  - https://github.com/hashicorp/terraform-provider-aws/issues/720
  - https://github.com/hashicorp/terraform-provider-aws/issues/19365
  - https://github.com/hashicorp/terraform-provider-aws/issues/36012
  - https://github.com/aws-ia/terraform-aws-control_tower_account_factory/issues/3
example:
  before:
    {
      assume_role_policy: '{"Statement":[{"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com","ssm.amazonaws.com"]}}]}',
    }
  after:
    {
      assume_role_policy: '{"Statement":[{"Effect":"Allow","Principal":{"Service":["ssm.amazonaws.com","ec2.amazonaws.com"]}}]}',
    }
lookalike:
  before:
    {
      assume_role_policy: '{"Statement":[{"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com","ssm.amazonaws.com"]}}]}',
    }
  after:
    {
      assume_role_policy: '{"Statement":[{"Effect":"Allow","Principal":{"Service":["ssm.amazonaws.com","eks.amazonaws.com"]}}]}',
    }
