id: aws-iam-policy-account-principal
title: AWS writes an account id as its root ARN
types:
  [
    aws_s3_bucket_policy,
    aws_s3_bucket,
    aws_sns_topic_policy,
    aws_sns_topic,
    aws_sqs_queue_policy,
    aws_kms_key,
    aws_iam_role,
    aws_ecr_repository_policy,
  ]
match:
  - path: '*policy.Statement.Principal.AWS'
    before: { matches: '^arn:[\w-]+:iam::(?<account>\d{12}):root$' }
    after: { matches: '^{{account}}$' }
class: cosmetic
explanation: Both forms name the whole account. AWS stores the ARN, whichever it is given.
remedy: Write the ARN, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/pull/3832
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/pull/1546
  - https://github.com/hashicorp/terraform-provider-aws/issues/719
  - https://github.com/hashicorp/terraform/issues/13972
example:
  before: { policy: '{"Statement":[{"Effect":"Allow","Principal":{"AWS":"arn:aws:iam::111122223333:root"}}]}' }
  after: { policy: '{"Statement":[{"Effect":"Allow","Principal":{"AWS":"111122223333"}}]}' }
lookalike:
  before: { policy: '{"Statement":[{"Effect":"Allow","Principal":{"AWS":"arn:aws:iam::111122223333:root"}}]}' }
  after: { policy: '{"Statement":[{"Effect":"Allow","Principal":{"AWS":"444455556666"}}]}' }
