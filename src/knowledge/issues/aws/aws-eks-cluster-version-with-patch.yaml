id: aws-eks-cluster-version-with-patch
title: EKS takes no patch version
types: [aws_eks_cluster]
actions: [update]
match:
  - path: version
    after: { matches: ^1\.\d+\.\d+$ }
alerts: [apply-may-fail]
explanation: EKS picks the patch release itself, and rejects a three-part version as "unsupported Kubernetes version".
remedy: Write only the major and minor version.
url: https://github.com/terraform-aws-modules/terraform-aws-eks/issues/1669
example: |
  ~ version = "1.30" -> "1.31.2"
lookalike: |
  ~ version = "1.30" -> "1.31"
