id: kubernetes-manifest-computed-metadata
title: Labels and annotations are left to the server
types: [kubernetes_manifest]
actions: [update]
match:
  - path: object.metadata.annotations
    after: { is: unknown }
  - path: object.metadata.labels
    after: { is: unknown }
explanation: >-
  `computed_fields` covers labels and annotations by default, so the provider can't predict them in `object` during an
  update. It also doesn't notice when someone else changes them.
remedy: Read `manifest` for what you are changing. Set `computed_fields` yourself to track these fields.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2259
example: |
  ~ object = {
      ~ metadata = {
          + annotations = (known after apply)
        }
    }
lookalike: |
  ~ object = {
      ~ spec = {
          ~ replicas = 1 -> 2
        }
    }
