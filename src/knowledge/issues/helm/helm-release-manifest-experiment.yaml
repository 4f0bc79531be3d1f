id: helm-release-manifest-experiment
title: The rendered manifest differs on every plan
types: [helm_release]
actions: [update]
match:
  - path: manifest
    where:
      - { at: /version, changed: false, orHidden: true }
      - { at: /values, changed: false, orHidden: true }
      - { at: /set, changed: false, orHidden: true }
explanation: >-
  With the manifest experiment on, the provider renders the chart for each plan. Charts that generate passwords,
  certificates or timestamps render differently each time, and applying can really rotate them.
remedy: Give the chart fixed values for what it generates, or turn the experiment off.
url: https://github.com/hashicorp/terraform-provider-helm/issues/906
example: |
  ~ manifest = jsonencode(
      ~ {
          ~ checksum = "a1" -> "b2"
        }
    )
lookalike: |
  ~ version = "1.2.0" -> "1.3.0"
  ~ manifest = jsonencode(
      ~ {
          ~ checksum = "a1" -> "b2"
        }
    )
