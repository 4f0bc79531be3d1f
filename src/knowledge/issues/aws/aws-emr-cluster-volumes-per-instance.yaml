id: aws-emr-cluster-volumes-per-instance
title: Identical volumes were read back as one
types: [aws_emr_cluster]
actions: [replace]
match:
  - path: '*_instance_group.ebs_config.volumes_per_instance'
    before: 1
    change: grows
explanation: >-
  EMR lists each volume on its own, and older providers folded identical ones into a count of 1. A cluster created with
  more is then replaced on every apply.
remedy: If the count didn't change in the configuration, upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/10446
alsoReported:
  - https://github.com/cloudposse/terraform-aws-emr-cluster/issues/15
example: |
  # aws_emr_cluster.main must be replaced
  -/+ resource "aws_emr_cluster" "main" {
      ~ core_instance_group {
          ~ ebs_config {
              ~ volumes_per_instance = 1 -> 2 # forces replacement
            }
        }
    }
lookalike: |
  # aws_emr_cluster.main must be replaced
  -/+ resource "aws_emr_cluster" "main" {
      ~ core_instance_group {
          ~ ebs_config {
              ~ size = 32 -> 64 # forces replacement
            }
        }
    }
