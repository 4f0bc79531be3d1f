id: aws-eks-cluster-creator-admin-flag
title: A creation-time flag replaces the cluster
types: [aws_eks_cluster]
actions: [replace]
match:
  - path: access_config.bootstrap_cluster_creator_admin_permissions
explanation: >-
  EKS uses this flag only at creation and never reports it. Clusters made before the provider knew it, or imported, hold
  a value in the state that may not be the true one, and any difference destroys the cluster.
remedy: >-
  Write the value that the state holds, or add the flag to `ignore_changes`. The authentication mode can change in place.
url: https://github.com/hashicorp/terraform-provider-aws/issues/38950
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/35824
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/3246
example: |
  # aws_eks_cluster.main must be replaced
  -/+ resource "aws_eks_cluster" "main" {
      ~ access_config {
          ~ bootstrap_cluster_creator_admin_permissions = false -> true # forces replacement
        }
    }
lookalike: |
  ~ access_config {
      ~ authentication_mode = "CONFIG_MAP" -> "API_AND_CONFIG_MAP"
    }
