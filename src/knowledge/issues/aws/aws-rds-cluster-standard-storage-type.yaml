id: aws-rds-cluster-standard-storage-type
title: Aurora's standard storage has two spellings
types: [aws_rds_cluster]
match:
  - path: storage_type
    before: { is: zero }
    after: aurora
  - path: storage_type
    before: aurora
    after: { is: zero }
class: server-default
explanation: >-
  A cluster on standard Aurora storage reports either `aurora` or no storage type. Older providers replace the cluster
  over the difference.
remedy: Upgrade the provider, or add `storage_type` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/30287
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/37754
example: |
  + storage_type = "aurora" # forces replacement
lookalike: |
  + storage_type = "aurora-iopt1"
