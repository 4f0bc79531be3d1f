id: helm-release-set-blocks-reprinted
title: One edited `set` block reprints them all
types: [helm_release]
actions: [update]
match:
  - path: set
    where:
      - { at: /set, before: { is: set } }
fixed: 2.8.0
explanation: >-
  These providers print every `set` block as removed and added again when one of them changes. Only the values that
  differ reach the chart.
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-helm/issues/627
example: |
  - set {
      - name = "replicas" -> null
      - value = "2" -> null
    }
  + set {
      + name = "replicas"
      + value = "3"
    }
lookalike: |
  ~ version = "1.2.0" -> "1.3.0"
