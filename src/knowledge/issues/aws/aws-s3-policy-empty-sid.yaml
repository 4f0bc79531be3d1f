id: aws-s3-policy-empty-sid
title: S3 adds an empty `Sid`
types: [aws_s3_bucket_policy, aws_s3_bucket]
match:
  - path: policy.Statement.Sid
    before: { is: zero }
    after: { is: zero }
explanation: >-
  A statement with no `Sid` can come back with an empty one. A `Sid` is only a label.
remedy: >-
  Name each statement, or upgrade the provider.
url: https://github.com/hashicorp/terraform/issues/5613
alsoReported:
  - https://github.com/hashicorp/terraform/issues/6952
example: |
  ~ policy = jsonencode(
      ~ {
          ~ Statement = [
              ~ {
                    Effect = "Allow"
                  - Sid = ""
                },
            ]
        }
    )
lookalike: |
  ~ policy = jsonencode(
      ~ {
          ~ Statement = [
              ~ {
                  ~ Effect = "Deny" -> "Allow"
                },
            ]
        }
    )
