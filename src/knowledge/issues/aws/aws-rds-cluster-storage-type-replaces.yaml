id: aws-rds-cluster-storage-type-replaces
title: RDS can change a Multi-AZ cluster's storage in place
types: [aws_rds_cluster]
actions: [replace]
match:
  - path: storage_type
    before: [io1, io2, gp3]
    after: [io1, io2, gp3]
explanation: >-
  The provider destroys a Multi-AZ cluster to change its storage type, although `ModifyDBCluster` can do it with the
  data in place.
remedy: Change the type with the AWS CLI first. The plan is then empty.
url: https://github.com/hashicorp/terraform-provider-aws/issues/48438
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/pull/48545
example: |
  ~ storage_type = "io2" -> "gp3" # forces replacement
lookalike: |
  ~ storage_type = "aurora" -> "aurora-iopt1"
