id: aws-s3-bucket-inline-settings-fight
title: The bucket removes what a separate resource set
types: [aws_s3_bucket]
actions: [update]
match:
  - path: server_side_encryption_configuration
    change: removed
    before: { is: set }
  - path: lifecycle_rule
    change: removed
    before: { is: set }
  - path: logging
    change: removed
    before: { is: set }
  - path: replication_configuration
    change: removed
    before: { is: set }
  - path: cors_rule
    change: removed
    before: { is: set }
  - path: website
    change: removed
    before: { is: set }
class: real
explanation: >-
  In provider 3 the bucket owns these settings even when a separate `aws_s3_bucket_…` resource manages them. Applying
  really removes them, and the next apply puts them back.
remedy: Upgrade the provider, or add the block to the bucket's `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/23758
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/23888
  - https://github.com/hashicorp/terraform-provider-aws/issues/23981
  - https://github.com/hashicorp/terraform-provider-aws/issues/24254
  - https://github.com/hashicorp/terraform/issues/31329
  - https://github.com/clouddrove/terraform-aws-s3/issues/9
example: |
  - logging {
      - target_bucket = "logs" -> null
    }
lookalike: |
  + logging {
      + target_bucket = "logs"
    }
