id: aws-rds-cluster-imported-write-forwarding
title: Import leaves write forwarding unset
types: [aws_rds_cluster]
match:
  - path: enable_global_write_forwarding
    before: { is: 'null' }
    after: false
explanation: >-
  The provider doesn't read this setting on import, so the first plan fills in its default.
remedy: >-
  Check that write forwarding is off on the cluster, and apply once.
url: https://github.com/hashicorp/terraform-provider-aws/issues/38578
example: |
  + enable_global_write_forwarding = false
lookalike: |
  ~ enable_global_write_forwarding = true -> false
