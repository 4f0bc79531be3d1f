id: aws-eks-cluster-public-ranges-emptied
title: EKS reads an empty address list as 0.0.0.0/0
types: [aws_eks_cluster]
actions: [update]
match:
  - path: vpc_config.public_access_cidrs
    before: 0.0.0.0/0
    change: removed
    where:
      - { at: /vpc_config, after: { every: { has: { public_access_cidrs: { is: empty } } } } }
      - { at: endpoint_public_access, changed: false, orHidden: true }
      - { at: endpoint_private_access, changed: false, orHidden: true }
alerts: [apply-may-fail]
explanation: >-
  An empty `public_access_cidrs` closes nothing, because EKS falls back to `0.0.0.0/0`. It then refuses the update,
  saying that the cluster is already at the desired configuration.
remedy: Pass `null` instead of `[]`. To close the endpoint, set `endpoint_public_access = false`.
url: https://github.com/terraform-aws-modules/terraform-aws-eks/pull/2320
alsoReported:
  - https://github.com/cookpad/terraform-aws-eks/issues/288
example: |
  ~ vpc_config {
      ~ public_access_cidrs = [
          - "0.0.0.0/0",
        ]
    }
lookalike: |
  ~ vpc_config {
      ~ public_access_cidrs = [
          - "0.0.0.0/0",
          + "203.0.113.0/24",
        ]
    }
