id: aws-s3-policy-list-of-one
title: S3 returns a list of one as a string
types: [aws_s3_bucket_policy, aws_s3_bucket]
match:
  - path: policy.Statement.Action
    before: { matches: . }
    after: { is: set, every: { matches: '^{{before}}$' } }
  - path: policy.Statement.Resource
    before: { matches: . }
    after: { is: set, every: { matches: '^{{before}}$' } }
explanation: >-
  A policy means the same with `"x"` and `["x"]`, and S3 stores the shorter form.
remedy: >-
  Write single values without brackets, or upgrade the provider.
url: https://github.com/hashicorp/terraform/issues/4948
example: |
  ~ policy = jsonencode(
      ~ {
          ~ Statement = [
              ~ {
                  ~ Action = "s3:GetObject" -> [
                      + "s3:GetObject",
                    ]
                    Effect = "Allow"
                },
            ]
        }
    )
lookalike: |
  ~ policy = jsonencode(
      ~ {
          ~ Statement = [
              ~ {
                  ~ Action = "s3:GetObject" -> [
                      + "s3:PutObject",
                    ]
                    Effect = "Allow"
                },
            ]
        }
    )
