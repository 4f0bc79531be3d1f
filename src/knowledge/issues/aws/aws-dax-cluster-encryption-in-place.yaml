id: aws-dax-cluster-encryption-in-place
title: A DAX cluster's encryption can't be changed
types: [aws_dax_cluster]
actions: [update]
match:
  - path: server_side_encryption.enabled
    before: false
    after: true
  - path: server_side_encryption.enabled
    before: true
    after: false
class: replacement
alerts: [silently-ignored]
explanation: The DAX API has no call for it. A provider that plans this as an update leaves the cluster as it is.
remedy: Upgrade the provider, or apply with `-replace`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/5662
example: |
  ~ server_side_encryption {
      ~ enabled = false -> true
    }
lookalike: |
  ~ replication_factor = 1 -> 3
