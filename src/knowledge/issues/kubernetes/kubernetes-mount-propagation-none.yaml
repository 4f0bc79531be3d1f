id: kubernetes-mount-propagation-none
title: No mount propagation is `None`
types: [kubernetes_pod, kubernetes_*]
match:
  - path: '**.volume_mount.mount_propagation'
    before: { is: zero }
    after: None
class: server-default
explanation: >-
  Kubernetes treats a mount with no propagation mode as `None`. After an import the state has no mode, and the
  provider fills in that default.
remedy: Upgrade the provider, or ignore changes to `mount_propagation`.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1314
example: |
  ~ spec {
      ~ container {
          ~ volume_mount {
              + mount_propagation = "None"
            }
        }
    }
lookalike: |
  ~ spec {
      ~ container {
          ~ volume_mount {
              + mount_propagation = "Bidirectional"
            }
        }
    }
