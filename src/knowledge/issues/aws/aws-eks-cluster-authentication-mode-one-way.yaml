id: aws-eks-cluster-authentication-mode-one-way
title: EKS refuses this step between authentication modes
types: [aws_eks_cluster]
actions: [update]
match:
  - path: access_config.authentication_mode
    before: CONFIG_MAP
    after: API
  - path: access_config.authentication_mode
    before: API
    after: [CONFIG_MAP, API_AND_CONFIG_MAP]
  - path: access_config.authentication_mode
    before: API_AND_CONFIG_MAP
    after: CONFIG_MAP
alerts: [apply-may-fail]
explanation: >-
  A cluster moves only from `CONFIG_MAP` to `API_AND_CONFIG_MAP` to `API`, one step at a time and never back. The
  provider plans any other move in place, and EKS rejects it.
remedy: Go forward in two applies. Going back takes a new cluster.
url: https://github.com/pulumi/pulumi-eks/issues/1493
alsoReported:
  - https://github.com/aws/aws-cdk/issues/31032
example: |
  ~ access_config {
      ~ authentication_mode = "CONFIG_MAP" -> "API"
    }
lookalike: |
  ~ access_config {
      ~ authentication_mode = "CONFIG_MAP" -> "API_AND_CONFIG_MAP"
    }
