id: aws-msk-cluster-broker-type-replaces
title: MSK can resize brokers without a new cluster
types: [aws_msk_cluster]
actions: [replace]
match:
  - path: broker_node_group_info.instance_type
    change: changed
explanation: >-
  Older providers destroy the cluster, with its topics, to change the broker type. MSK can do it one broker at a time.
remedy: Upgrade the provider before you apply this.
url: https://github.com/hashicorp/terraform-provider-aws/issues/17894
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/20292
example: |
  ~ broker_node_group_info {
      ~ instance_type = "kafka.m5.large" -> "kafka.m5.xlarge" # forces replacement
    }
lookalike: |
  ~ broker_node_group_info {
      ~ instance_type = "kafka.m5.large" -> "kafka.m5.xlarge"
    }
