id: aws-eks-addon-configuration-layout
title: Only the layout of the add-on's values differs
types: [aws_eks_addon]
match:
  - path: configuration_values
    same: document
  - path: configuration_values
    same: whitespace
    before: { matches: '^[^\n]*$' }
class: cosmetic
explanation: >-
  EKS trims the document, and the provider compares it as text. A heredoc's final newline is enough for a diff on every
  plan.
remedy: Use `jsonencode`, or wrap the text in `trimspace()`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/39391
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/25340
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/3380
example:
  before: { configuration_values: 'replicaCount: 2' }
  after: { configuration_values: 'replicaCount: 2

        ' }
lookalike:
  before: { configuration_values: 'replicaCount: 2' }
  after: { configuration_values: 'replicaCount: 3

        ' }
