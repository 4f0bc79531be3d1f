id: aws-eks-cluster-platform-version
title: EKS moved the cluster to its next platform version
types: [aws_eks_cluster]
match:
  - path: platform_version
    before: { matches: '^eks\.\d+$' }
    after: { matches: '^eks\.\d+$' }
class: server-default
explanation: >-
  EKS patches the control plane on its own schedule and counts the patches in this read-only attribute. It can't be
  chosen or held back.
remedy: >-
  Run `terraform apply -refresh-only`.
url: https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2909
example: |
  ~ platform_version = "eks.7" -> "eks.9"
lookalike: |
  ~ version = "1.30" -> "1.31"
