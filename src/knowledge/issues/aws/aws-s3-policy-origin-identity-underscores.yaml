id: aws-s3-policy-origin-identity-underscores
title: One CloudFront identity, with spaces or underscores
types: [aws_s3_bucket_policy, aws_s3_bucket]
match:
  - path: policy.Statement.Principal.AWS
    before: { matches: '^arn:aws:iam::cloudfront:user/CloudFront[ _]Origin[ _]Access[ _]Identity[ _](?<identity>\w+)$' }
    after: { matches: '^arn:aws:iam::cloudfront:user/CloudFront[ _]Origin[ _]Access[ _]Identity[ _]{{identity}}$' }
class: cosmetic
explanation: >-
  AWS has reported the ARN of an origin access identity both with spaces and with underscores. Both name the same
  identity.
remedy: Write the form that the state holds, or move to origin access control.
url: https://github.com/hashicorp/terraform-provider-aws/issues/10158
example:
  before:
    {
      policy: '{"Statement":[{"Effect":"Allow","Principal":{"AWS":"arn:aws:iam::cloudfront:user/CloudFront_Origin_Access_Identity_E1AB"}}]}',
    }
  after:
    { policy: '{"Statement":[{"Effect":"Allow","Principal":{"AWS":"arn:aws:iam::cloudfront:user/CloudFront Origin Access
        Identity E1AB"}}]}' }
lookalike:
  before:
    {
      policy: '{"Statement":[{"Effect":"Allow","Principal":{"AWS":"arn:aws:iam::cloudfront:user/CloudFront_Origin_Access_Identity_E1AB"}}]}',
    }
  after:
    { policy: '{"Statement":[{"Effect":"Allow","Principal":{"AWS":"arn:aws:iam::cloudfront:user/CloudFront Origin Access
        Identity E2CD"}}]}' }
