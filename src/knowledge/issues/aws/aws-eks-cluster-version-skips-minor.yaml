id: aws-eks-cluster-version-skips-minor
title: EKS moves one minor version at a time
types: [aws_eks_cluster]
actions: [update]
match:
  - path: version
    before: { matches: ^1\.\d0$ }
    after: { matches: '^1\.\d[234567]$' }
  - path: version
    before: { matches: ^1\.\d1$ }
    after: { matches: '^1\.\d[345678]$' }
  - path: version
    before: { matches: ^1\.\d2$ }
    after: { matches: '^1\.\d[456789]$' }
  - path: version
    before: { matches: ^1\.\d3$ }
    after: { matches: '^1\.\d[567890]$' }
  - path: version
    before: { matches: ^1\.\d4$ }
    after: { matches: '^1\.\d[678901]$' }
  - path: version
    before: { matches: ^1\.\d5$ }
    after: { matches: '^1\.\d[789012]$' }
  - path: version
    before: { matches: ^1\.\d6$ }
    after: { matches: '^1\.\d[890123]$' }
  - path: version
    before: { matches: ^1\.\d7$ }
    after: { matches: '^1\.\d[901234]$' }
  - path: version
    before: { matches: ^1\.\d8$ }
    after: { matches: '^1\.\d[012345]$' }
  - path: version
    before: { matches: ^1\.\d9$ }
    after: { matches: '^1\.\d[123456]$' }
alerts: [apply-may-fail]
explanation: >-
  The apply fails with "Unsupported Kubernetes minor version update" when the new version isn't the next one.
remedy: Upgrade through each minor version, with one apply for each.
url: https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2607
example: |
  ~ version = "1.29" -> "1.31"
lookalike: |
  ~ version = "1.29" -> "1.30"
