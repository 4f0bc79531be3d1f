id: aws-iam-policy-principal-lost-among-reorders
title: This principal really goes
types:
  [
    aws_s3_bucket_policy,
    aws_s3_bucket,
    aws_iam_role,
    aws_kms_key,
    aws_kms_key_policy,
    aws_sns_topic_policy,
    aws_sqs_queue_policy,
    aws_ecr_repository_policy,
  ]
actions: [update]
match:
  - path: '*policy.Statement.Principal.AWS'
    change: removed
    before: { matches: '^arn:' }
explanation: >-
  Once a policy has a real change, the provider also prints every principal that AWS merely returned in another order.
  Those come back further down the list; this one does not.
remedy: Check that this principal is meant to leave the statement.
url: https://github.com/hashicorp/terraform-provider-aws/issues/22314
example:
  before:
    {
      policy: '{"Statement":[{"Effect":"Allow","Principal":{"AWS":["arn:aws:iam::111122223333:role/a","arn:aws:iam::111122223333:role/b","arn:aws:iam::111122223333:role/c"]}}]}',
    }
  after:
    {
      policy: '{"Statement":[{"Effect":"Allow","Principal":{"AWS":["arn:aws:iam::111122223333:role/c","arn:aws:iam::111122223333:role/a"]}}]}',
    }
lookalike:
  before: { policy: '{"Statement":[{"Effect":"Allow","Action":"s3:GetObject"}]}' }
  after: { policy: '{"Statement":[{"Effect":"Allow","Action":"s3:PutObject"}]}' }
