id: helm-release-chart-repository-prefix
title: The chart is read back without its repository
types: [helm_release]
match:
  - path: chart
    before: { matches: '^(?<name>[\w-]+)$' }
    after: { matches: '/{{name}}$' }
explanation: >-
  Release 1.1.0, and any import, store only the chart's own name. A configuration that says `repo/name` or gives a path
  then differs from it. Moving to a chart of the same name elsewhere prints this diff too.
remedy: Give `repository` and `chart` separately, or apply once after an import.
url: https://github.com/hashicorp/terraform-provider-helm/issues/448
example: |
  ~ chart = "redis" -> "bitnami/redis"
lookalike: |
  ~ chart = "redis" -> "bitnami/valkey"
