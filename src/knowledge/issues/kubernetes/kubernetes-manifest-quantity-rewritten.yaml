id: kubernetes-manifest-quantity-rewritten
title: The server will respell this quantity
types: [kubernetes_manifest]
actions: [update]
match:
  - path: manifest.**.cpu
    after: { matches: '^(\d*\.\d+|\d+000m?)$' }
  - path: manifest.**.memory
    after: { matches: '^(\d+\.\d+Gi|(1024|2048|4096|8192)Mi)$' }
explanation: >-
  Kubernetes stores `0.5` as `500m` and `1024Mi` as `1Gi`. The provider expects its own spelling back, so the object is
  changed and the apply then ends with "inconsistent result after apply".
remedy: Write the canonical form, or list the field in `computed_fields`.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1572
alsoReported:
  - https://github.com/hashicorp/terraform-provider-kubernetes/issues/2508
  - https://github.com/hashicorp/terraform-provider-kubernetes-alpha/issues/248
example: |
  ~ manifest = {
      ~ spec = {
          ~ limits = {
              ~ cpu = "500m" -> "1000m"
            }
        }
    }
lookalike: |
  ~ manifest = {
      ~ spec = {
          ~ limits = {
              ~ cpu = "500m" -> "750m"
            }
        }
    }
