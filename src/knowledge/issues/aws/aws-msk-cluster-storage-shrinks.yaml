id: aws-msk-cluster-storage-shrinks
title: MSK storage can only grow
types: [aws_msk_cluster]
actions: [update]
match:
  - path: broker_node_group_info.**.*volume_size
    change: shrinks
class: replacement
alerts: [apply-may-fail]
explanation: >-
  MSK refuses a smaller broker volume: "To update storage, you must increase it". The diff usually means that storage
  autoscaling has grown the volumes.
remedy: Raise the size to match the cluster, or add it to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/20327
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/9714
  - https://github.com/cloudposse/terraform-aws-msk-apache-kafka-cluster/issues/117
example: |
  ~ broker_node_group_info {
      ~ storage_info {
          ~ ebs_storage_info {
              ~ volume_size = 1200 -> 1000
            }
        }
    }
lookalike: |
  ~ broker_node_group_info {
      ~ storage_info {
          ~ ebs_storage_info {
              ~ volume_size = 800 -> 1000
            }
        }
    }
