id: aws-eks-cluster-auto-mode-already-off
title: Auto Mode is off on both sides
types: [aws_eks_cluster]
actions: [update]
match:
  - path: compute_config
    change: added
    after: { only: { enabled: false } }
  - path: compute_config
    change: removed
    before: { only: { enabled: false } }
  - path: storage_config
    change: added
    after: { only: { block_storage: { every: { only: { enabled: false } } } } }
  - path: storage_config
    change: removed
    before: { only: { block_storage: { every: { only: { enabled: false } } } } }
  - path: kubernetes_network_config.elastic_load_balancing
    change: added
    after: { only: { enabled: false } }
  - path: kubernetes_network_config.elastic_load_balancing
    change: removed
    before: { only: { enabled: false } }
class: cosmetic
explanation: >-
  A block with `enabled = false` and no block at all both mean that Auto Mode is off. Affected providers still send an
  update, which EKS rejects because it changes nothing.
remedy: Upgrade the provider, or write the blocks as the state holds them.
url: https://github.com/hashicorp/terraform-provider-aws/pull/44334
alsoReported:
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/3516
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/3362
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/3522
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/3254
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/3675
example: |
  + compute_config {
      + enabled = false
    }
lookalike: |
  + compute_config {
      + enabled = true
    }
