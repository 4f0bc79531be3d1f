id: aws-iam-policy-principal-unique-id
title: The policy names a role or user by its internal id
types:
  [
    aws_sns_topic,
    aws_sns_topic_policy,
    aws_s3_bucket_policy,
    aws_sqs_queue_policy,
    aws_kms_key,
    aws_kms_key_policy,
    aws_iam_role,
    aws_ecr_repository_policy,
    aws_elasticsearch_domain,
    aws_opensearch_domain,
  ]
actions: [update]
match:
  - path: '*polic*.Statement.Principal.AWS'
    before: { matches: '^(AROA|AIDA)[A-Z0-9]{12,}$' }
explanation: >-
  AWS shows the id when it can't map it to an ARN: just after the role was created, or once it has been deleted. A role
  recreated under the same name has no access until this is applied.
remedy: Apply it. The ARN must name a role or user that exists.
url: https://github.com/hashicorp/terraform/issues/3634
example:
  before: { policy: '{"Statement":[{"Effect":"Allow","Principal":{"AWS":"AROAEXAMPLEEXAMPLE1"}}]}' }
  after: { policy: '{"Statement":[{"Effect":"Allow","Principal":{"AWS":"arn:aws:iam::111122223333:role/app"}}]}' }
lookalike:
  before: { policy: '{"Statement":[{"Effect":"Allow","Principal":{"AWS":"arn:aws:iam::111122223333:role/old"}}]}' }
  after: { policy: '{"Statement":[{"Effect":"Allow","Principal":{"AWS":"arn:aws:iam::111122223333:role/app"}}]}' }
