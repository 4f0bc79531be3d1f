id: aws-eks-access-entry-node-groups
title: EKS adds the node groups itself
types: [aws_eks_access_entry]
match:
  - path: kubernetes_groups
    change: removed
    before: { matches: '^system:' }
class: server-default
explanation: >-
  For a node or Fargate entry EKS sets the `system:` groups on its own and doesn't let them be changed. An empty list in
  the configuration plans to remove them on every run, and the apply is refused.
remedy: Leave `kubernetes_groups` null for these entry types.
url: https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2896
example: |
  ~ kubernetes_groups = [
      - "system:nodes",
    ]
lookalike: |
  ~ kubernetes_groups = [
      - "viewers",
    ]
