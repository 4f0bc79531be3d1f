id: aws-eks-node-group-minimum-above-desired
title: The minimum would pass the desired size
types: [aws_eks_node_group]
actions: [update]
match:
  - path: scaling_config.min_size
    change: grows
    where:
      - { at: desired_size, changed: false, before: { matches: '^{{before}}$' } }
  - path: scaling_config.min_size
    change: grows
    where:
      - { at: desired_size, changed: false }
      - { at: max_size, before: { matches: '^{{before}}$' } }
alerts: [apply-may-fail]
explanation: >-
  EKS refuses with "Minimum capacity can't be greater than desired size". The EKS module ignores changes to
  `desired_size`, so raising both in the configuration sends only the minimum.
remedy: Raise the desired size outside Terraform first, with `aws eks update-nodegroup-config`.
url: https://github.com/terraform-aws-modules/terraform-aws-eks/issues/835
alsoReported:
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/944
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2894
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2508
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/3306
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/3521
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/3683
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/1568
example: |
  ~ scaling_config {
        desired_size = 1
      ~ min_size = 1 -> 2
    }
lookalike: |
  ~ scaling_config {
      ~ desired_size = 1 -> 2
      ~ min_size = 1 -> 2
    }
