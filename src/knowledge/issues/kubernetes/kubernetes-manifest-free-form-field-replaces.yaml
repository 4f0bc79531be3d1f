id: kubernetes-manifest-free-form-field-replaces
title: Editing a free-form field replaces the object
types: [kubernetes_manifest]
actions: [replace]
match:
  - path: manifest.spec
    where:
      - { at: /manifest.spec, before: { is: set } }
      - { at: /manifest.kind, changed: false, orHidden: true }
      - { at: /manifest.metadata.name, changed: false, orHidden: true }
introduced: 2.11.0
explanation: >-
  Where a custom resource's schema leaves a field open, the provider replaces the object when the shape of that field
  changes. Kubernetes could update it in place, and an operator may tear down what the object owns.
remedy: Make the edit with `kubectl` first, or pass the free-form part as a string where the resource allows it.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2410
alsoReported:
  - https://github.com/hashicorp/terraform-provider-kubernetes/issues/1829
example: |
  # kubernetes_manifest.main must be replaced
  -/+ resource "kubernetes_manifest" "main" {
        ~ manifest = {
            ~ spec = {
                ~ values = {
                    + debug = true
                  }
              }
          }
      }
lookalike: |
  ~ manifest = {
      ~ spec = {
          ~ values = {
              + debug = true
            }
        }
    }
