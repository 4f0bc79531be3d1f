id: helm-release-metadata-recomputed
title: >-
  `metadata` is an output that is worked out again
types: [helm_release]
actions: [update]
match:
  - path: metadata
    after: { is: unknown }
  - path: metadata.revision
    after: { is: unknown }
introduced: 2.10.0
explanation: >-
  Since 2.10.0 the provider prints the whole old `metadata` whenever it expects an upgrade, so the cause is another
  line. If there is none, `version` is probably a range, or differs from the chart's own by a leading `v`. Applying
  still runs `helm upgrade`, hooks included.
remedy: Pin `version` exactly as the chart spells it, and use 2.16.0 or later.
url: https://github.com/hashicorp/terraform-provider-helm/issues/1150
alsoReported:
  - https://github.com/hashicorp/terraform-provider-helm/issues/1344
  - https://github.com/hashicorp/terraform-provider-helm/issues/1236
  - https://github.com/hashicorp/terraform-provider-helm/issues/1315
example: |
  ~ metadata = [
      - {
          - revision = 4
        },
    ] -> (known after apply)
lookalike: |
  ~ timeout = 300 -> 600
