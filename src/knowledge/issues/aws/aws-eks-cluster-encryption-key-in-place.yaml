id: aws-eks-cluster-encryption-key-in-place
title: An EKS cluster keeps its first encryption key
types: [aws_eks_cluster]
actions: [update]
match:
  - path: encryption_config.provider.key_arn
    before: { matches: '^arn:' }
    after: { matches: '^arn:' }
class: replacement
alerts: [silently-ignored]
explanation: >-
  EKS has no call that swaps the key for secrets. The apply succeeds, the cluster goes on using the old key, and the
  diff comes back. Deleting the old key then breaks the cluster.
remedy: Keep the old key and write its ARN again. Another key takes a new cluster.
url: https://github.com/hashicorp/terraform-provider-aws/issues/34883
alsoReported:
  - https://github.com/cloudposse/terraform-aws-eks-cluster/issues/147
example: |
  ~ encryption_config {
      ~ provider {
          ~ key_arn = "arn:aws:kms:eu-west-1:111122223333:key/0a1b" -> "arn:aws:kms:eu-west-1:111122223333:key/9f8e"
        }
    }
lookalike: |
  ~ version = "1.30" -> "1.31"
