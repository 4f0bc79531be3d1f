id: aws-eks-cluster-subnets-replace
title: EKS can change subnets without a new cluster
types: [aws_eks_cluster]
actions: [replace]
match:
  - path: vpc_config.subnet_ids
    after: { matches: '^subnet-' }
  - path: vpc_config.security_group_ids
    after: { matches: '^sg-' }
fixed: 5.25.0
explanation: >-
  Older providers destroy the cluster to change its subnets or security groups. EKS can do both in place, within one
  VPC.
remedy: Upgrade the provider before you apply this.
url: https://github.com/hashicorp/terraform-provider-aws/issues/6663
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/34090
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2868
example: |
  ~ vpc_config {
      ~ subnet_ids = [ # forces replacement
          + "subnet-0c3d",
            "subnet-0a1b",
        ]
    }
lookalike: |
  ~ vpc_config {
      ~ subnet_ids = [
          + "subnet-0c3d",
            "subnet-0a1b",
        ]
    }
