id: kubernetes-service-account-generated-secrets
title: The cluster attaches secrets to a service account
types:
  [
    kubernetes_service_account,
    kubernetes_service_account_v1,
    kubernetes_default_service_account,
    kubernetes_default_service_account_v1,
  ]
match:
  - path: secret
    change: removed
    before: { has: { name: { matches: '-(token|dockercfg)-[a-z0-9]{5}$' } } }
  - path: image_pull_secret
    change: removed
    before: { has: { name: { matches: '-dockercfg-[a-z0-9]{5}$' } } }
explanation: >-
  Kubernetes before 1.24, and OpenShift, attach generated secrets to each service account. When the provider detaches
  one, the cluster makes another, so each apply leaves one more credential behind.
remedy: Add `secret` and `image_pull_secret` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1043
alsoReported:
  - https://github.com/hashicorp/terraform-provider-kubernetes/issues/292
example: |
  - secret {
      - name = "deploy-token-x7k2p" -> null
    }
lookalike: |
  - secret {
      - name = "registry" -> null
    }
