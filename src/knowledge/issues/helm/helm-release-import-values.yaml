id: helm-release-import-values
title: An import doesn't bring in the repository or values
types: [helm_release]
actions: [update]
match:
  - path: repository
    change: added
  - path: values
    change: added
    where:
      - { at: /repository, before: { is: 'null' }, after: { is: set } }
explanation: >-
  Helm doesn't record where a chart came from, and the provider doesn't import `values` or `set`. They all show as new,
  whether or not they match what is running, and applying upgrades the release with them.
remedy: Compare the configuration with `helm get values` before the first apply.
url: https://github.com/hashicorp/terraform-provider-helm/issues/1086
alsoReported:
  - https://github.com/hashicorp/terraform-provider-helm/issues/1080
  - https://github.com/hashicorp/terraform-provider-helm/pull/1742
example: |
  + repository = "https://charts.example.com"
lookalike: |
  ~ repository = "https://charts.example.com" -> "https://charts.example.org"
