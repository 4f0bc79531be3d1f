id: aws-msk-cluster-authentication-replaces
title: New authentication settings replace the cluster
types: [aws_msk_cluster]
actions: [replace]
match:
  - path: client_authentication.sasl
  - path: client_authentication
    change: added
explanation: MSK can change a running cluster's authentication, but older providers make a new, empty cluster for it.
remedy: Upgrade the provider before you make this change.
url: https://github.com/hashicorp/terraform-provider-aws/issues/23727
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/20956
  - https://github.com/hashicorp/terraform-provider-aws/issues/21206
example: |
  # aws_msk_cluster.main must be replaced
  -/+ resource "aws_msk_cluster" "main" {
      ~ client_authentication {
          ~ sasl {
              ~ iam = false -> true # forces replacement
            }
        }
    }
lookalike: |
  # aws_msk_cluster.main must be replaced
  -/+ resource "aws_msk_cluster" "main" {
      ~ cluster_name = "one" -> "two" # forces replacement
    }
