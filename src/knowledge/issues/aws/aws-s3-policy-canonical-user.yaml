id: aws-s3-policy-canonical-user
title: S3 rewrites a canonical user as an ARN
types: [aws_s3_bucket_policy, aws_s3_bucket]
match:
  - path: policy.Statement.Principal.CanonicalUser
    change: added
explanation: >-
  S3 stores a `CanonicalUser` principal as the ARN of its account or CloudFront identity, so the policy never matches.
  The plan can't show whether the two are the same principal.
remedy: Use an `AWS` principal, such as the `iam_arn` of the origin access identity.
url: https://github.com/hashicorp/terraform-provider-aws/issues/164
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/355
  - https://github.com/hashicorp/terraform-provider-aws/issues/10158
  - https://github.com/hashicorp/terraform/issues/6642
  - https://github.com/hashicorp/terraform/issues/9933
example:
  before:
    {
      policy: '{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Principal":{"AWS":"arn:aws:iam::111122223333:root"}}]}',
    }
  after: { policy: '{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Principal":{"CanonicalUser":"79a5"}}]}' }
lookalike:
  before:
    {
      policy: '{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Principal":{"AWS":"arn:aws:iam::111122223333:root"}}]}',
    }
  after: { policy: '{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Principal":{"AWS":"*"}}]}' }
