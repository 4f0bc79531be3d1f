id: aws-eks-cluster-bootstrap-addons-flag
title: The add-on bootstrap flag replaces the cluster
types: [aws_eks_cluster]
actions: [replace]
match:
  - path: bootstrap_self_managed_addons
    after: [true, false]
introduced: 5.58.0
explanation: >-
  This flag only says whether EKS installed the default add-ons at creation, and EKS never reports it. After an import,
  an upgrade or a move to Auto Mode the state and the configuration disagree, and the cluster is destroyed over it.
remedy: Add `bootstrap_self_managed_addons` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/39058
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/39137
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/3148
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/3372
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/3266
example: |
  # aws_eks_cluster.main must be replaced
  -/+ resource "aws_eks_cluster" "main" {
      ~ bootstrap_self_managed_addons = false -> true # forces replacement
    }
lookalike: |
  # aws_eks_cluster.main must be replaced
  -/+ resource "aws_eks_cluster" "main" {
      ~ name = "one" -> "two" # forces replacement
    }
