id: aws-rds-cluster-standard-scalability
title: '`standard` is what every ordinary cluster is'
types: [aws_rds_cluster]
match:
  - path: cluster_scalability_type
    before: { is: zero }
    after: standard
class: server-default
explanation: >-
  RDS reports no scalability type for an ordinary cluster, so writing down the default looks like a change, and that
  argument forces a replacement.
remedy: Leave `cluster_scalability_type` out.
url: https://github.com/hashicorp/terraform-provider-aws/issues/41805
example: |
  + cluster_scalability_type = "standard"
lookalike: |
  + cluster_scalability_type = "limitless"
