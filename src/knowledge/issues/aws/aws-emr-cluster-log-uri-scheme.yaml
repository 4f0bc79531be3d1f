id: aws-emr-cluster-log-uri-scheme
title: EMR reports `s3://` as `s3n://`
types: [aws_emr_cluster]
match:
  - path: log_uri
    before: { matches: ^s3n://(?<place>.+?)/?$ }
    after: { matches: '^s3://{{place}}/?$' }
class: cosmetic
explanation: EMR rewrites the scheme of the log location. The bucket and prefix are the same.
remedy: 'Write `s3n://`, or ignore the line: it shows only beside another change.'
url: https://github.com/terraform-aws-modules/terraform-aws-emr/issues/28
example: |
  ~ log_uri = "s3n://logs/emr/" -> "s3://logs/emr/"
lookalike: |
  ~ log_uri = "s3n://logs/emr/" -> "s3://logs/spark/"
