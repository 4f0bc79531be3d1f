id: aws-neptune-cluster-version-replaces
title: Neptune can upgrade without a new cluster
types: [aws_neptune_cluster]
actions: [replace]
match:
  - path: engine_version
    change: grows
explanation: >-
  Older providers destroy the cluster, with its data, to change the engine version. Neptune upgrades in place.
remedy: Upgrade the provider before you apply this.
url: https://github.com/hashicorp/terraform-provider-aws/issues/21378
example: |
  ~ engine_version = "1.0.4.1" -> "1.0.5.0" # forces replacement
lookalike: |
  ~ engine_version = "1.0.4.1" -> "1.0.5.0"
