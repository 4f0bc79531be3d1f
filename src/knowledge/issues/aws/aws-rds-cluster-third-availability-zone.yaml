id: aws-rds-cluster-third-availability-zone
title: Aurora always spreads over three zones
types: [aws_rds_cluster, aws_docdb_cluster, aws_neptune_cluster]
match:
  - path: availability_zones
    change: removed
class: server-default
assumption: The configuration lists fewer than three zones, and has done so since the cluster was created.
explanation: >-
  The service adds zones until a cluster has three, and the provider takes the extra ones for a change that needs a new
  cluster. The new cluster would get three zones again.
remedy: List all three zones, or leave `availability_zones` out.
url: https://github.com/hashicorp/terraform-provider-aws/issues/29149
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/19451
  - https://github.com/hashicorp/terraform-provider-aws/issues/25480
  - https://github.com/hashicorp/terraform-provider-aws/issues/31558
  - https://github.com/hashicorp/terraform-provider-aws/issues/29067
  - https://github.com/terraform-aws-modules/terraform-aws-rds-aurora/issues/371
  - https://github.com/terraform-aws-modules/terraform-aws-rds-aurora/issues/446
  - https://github.com/hashicorp/terraform/issues/20510
  - https://github.com/hashicorp/terraform/issues/3754
  - https://github.com/hashicorp/terraform/issues/15715
example: |
  # aws_rds_cluster.main must be replaced
  -/+ resource "aws_rds_cluster" "main" {
      ~ availability_zones = [ # forces replacement
          - "eu-west-1c",
            # (2 unchanged elements hidden)
        ]
    }
lookalike: |
  # aws_rds_cluster.main must be replaced
  -/+ resource "aws_rds_cluster" "main" {
      ~ availability_zones = [ # forces replacement
          + "eu-west-1c",
            # (2 unchanged elements hidden)
        ]
    }
