id: aws-eks-cluster-encryption-added-replaces
title: Secrets can be encrypted on a running cluster
types: [aws_eks_cluster]
actions: [replace]
match:
  - path: encryption_config
    change: added
explanation: >-
  EKS can turn on envelope encryption in place. Providers from before that feature plan a new cluster for it.
remedy: Upgrade the provider before you apply this.
url: https://github.com/hashicorp/terraform-provider-aws/issues/17952
alsoReported:
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/1249
example: |
  + encryption_config { # forces replacement
      + resources = [
          + "secrets",
        ]
    }
lookalike: |
  + encryption_config {
      + resources = [
          + "secrets",
        ]
    }
