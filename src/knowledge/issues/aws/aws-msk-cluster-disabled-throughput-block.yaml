id: aws-msk-cluster-disabled-throughput-block
title: Provisioned throughput is already off
types: [aws_msk_cluster]
actions: [update]
match:
  - path: broker_node_group_info.storage_info.ebs_storage_info.provisioned_throughput
    change: removed
    before: { has: { enabled: false } }
explanation: >-
  After a storage update, MSK reports a disabled block. Removing it asks for no change, and the apply has failed with
  "The request does not include any updates to the EBS volumes".
remedy: Write `provisioned_throughput { enabled = false }`, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/26031
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/37043
  - https://github.com/hashicorp/terraform-provider-aws/pull/40910
example: |
  ~ broker_node_group_info {
      ~ storage_info {
          ~ ebs_storage_info {
              - provisioned_throughput {
                  - enabled = false -> null
                  - volume_throughput = 0 -> null
                }
            }
        }
    }
lookalike: |
  ~ broker_node_group_info {
      ~ storage_info {
          ~ ebs_storage_info {
              - provisioned_throughput {
                  - enabled = true -> null
                  - volume_throughput = 0 -> null
                }
            }
        }
    }
