id: aws-eks-node-group-latest-template-version
title: EKS reports `$Latest` as a number
types: [aws_eks_node_group]
actions: [update]
match:
  - path: launch_template.version
    before: { matches: ^\d+$ }
    after: [$Latest, $Default]
explanation: >-
  EKS resolves `$Latest` and `$Default` to a version number, so this diff returns on every plan. It hides whether the
  template has a newer version, in which case applying replaces all the nodes.
remedy: Use the template's `latest_version` or `default_version` attribute.
url: https://github.com/terraform-aws-modules/terraform-aws-eks/issues/1446
alsoReported:
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2087
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/1597
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/1500
example: |
  ~ launch_template {
      ~ version = "3" -> "$Latest"
    }
lookalike: |
  ~ launch_template {
      ~ version = "3" -> "4"
    }
