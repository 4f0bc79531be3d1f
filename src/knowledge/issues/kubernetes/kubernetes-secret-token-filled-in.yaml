id: kubernetes-secret-token-filled-in
title: A controller fills in a token secret
types: [kubernetes_secret, kubernetes_secret_v1]
match:
  - path: data
    where:
      - { at: /type, after: kubernetes.io/service-account-token }
explanation: >-
  Kubernetes writes the token and the cluster's certificate into a secret of this type. Older providers try to remove
  them on every plan.
remedy: Upgrade the provider, or add `data` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/519
example: |
  ~ data = (sensitive value)
    type = "kubernetes.io/service-account-token"
lookalike: |
  ~ data = (sensitive value)
    type = "Opaque"
