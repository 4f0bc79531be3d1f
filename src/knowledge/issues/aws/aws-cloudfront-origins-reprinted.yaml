id: aws-cloudfront-origins-reprinted
title: One changed origin reprints the others
types: [aws_cloudfront_distribution]
match:
  - path: origin.origin_path
    before: { is: zero }
    after: { is: zero }
  - path: origin.origin_access_control_id
    before: { is: zero }
    after: { is: zero }
  - path: origin.s3_origin_config
    change: added
    after: { only: { origin_access_identity: { is: zero } } }
  - path: origin.s3_origin_config
    change: removed
    before: { only: { origin_access_identity: { is: zero } } }
class: cosmetic
explanation: >-
  The state holds `""` where the configuration has nothing, so unchanged origins are printed as removed and added.
  CloudFront takes the whole distribution in one call, and no origin is ever missing.
remedy: Write `origin_path = ""` in each origin for a quieter plan.
url: https://github.com/hashicorp/terraform-provider-aws/issues/12065
alsoReported:
  - https://github.com/hashicorp/terraform/issues/7930
  - https://github.com/hashicorp/terraform-provider-aws/issues/38092
  - https://github.com/hashicorp/terraform-provider-aws/issues/26743
  - https://github.com/hashicorp/terraform-provider-aws/issues/10526
example:
  before: { origin: [{ origin_id: site, origin_path: '' }] }
  after: { origin: [{ origin_id: site, origin_path: null }] }
lookalike:
  before: { origin: [{ origin_id: site, origin_path: '' }] }
  after: { origin: [{ origin_id: site, origin_path: /v2 }] }
