id: helm-release-removed-values-reused
title: With reuse_values, a removed value stays
types: [helm_release]
actions: [update]
match:
  - path: set
    change: removed
    where:
      - { at: /reuse_values, after: true }
      - { at: /reset_values, after: { is: zero }, orHidden: true }
      - { at: /set, after: { is: empty } }
  - path: values
    change: removed
    where:
      - { at: /reuse_values, after: true }
      - { at: /reset_values, after: { is: zero }, orHidden: true }
alerts: [silently-ignored]
explanation: >-
  Helm merges the new values over those of the last release, so what you take out of the configuration stays in force.
remedy: Turn `reuse_values` off, or set the value to `null`.
url: https://github.com/hashicorp/terraform-provider-helm/issues/1624
example: |2
    reuse_values = true
  - values = [
      - "replicas: 3",
    ]
lookalike: |2
    reuse_values = false
  - values = [
      - "replicas: 3",
    ]
