id: azurerm-aks-oidc-issuer-disabled
title: The OIDC issuer can't be switched off
types: [azurerm_kubernetes_cluster]
actions: [update]
match:
  - path: oidc_issuer_enabled
    before: true
    after: { is: zero }
class: replacement
alerts: [apply-may-fail]
fixed: 4.68.0
warnIfVersionUnknown: true
explanation: >-
  AKS refuses to disable the OIDC issuer of a cluster, and turns it on by itself for new clusters from Kubernetes 1.34.
  Only a new cluster can be without it.
remedy: Write `oidc_issuer_enabled = true`.
url: https://github.com/Azure/AKS-Construction/issues/531
alsoReported:
  - https://github.com/MicrosoftDocs/azure-docs/issues/104851
example: |
  ~ oidc_issuer_enabled = true -> false
lookalike: |
  ~ oidc_issuer_enabled = false -> true
