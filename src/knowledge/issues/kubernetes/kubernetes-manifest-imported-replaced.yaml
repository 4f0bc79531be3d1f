id: kubernetes-manifest-imported-replaced
title: An imported manifest is replaced
types: [kubernetes_manifest]
actions: [replace]
match:
  - path: manifest
    before: { is: 'null' }
    where:
      - { at: /manifest, before: { is: 'null' } }
explanation: >-
  An import fills in `object` but not `manifest`. For custom resources with free-form fields, the provider takes the
  first comparison for a change of type and deletes the object to create it again.
remedy: Don't apply to an object that holds data. Use a current provider, or manage the object another way.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1893
alsoReported:
  - https://github.com/hashicorp/terraform-provider-kubernetes/issues/1829
  - https://github.com/hashicorp/terraform-provider-kubernetes/issues/1712
example: |
  # kubernetes_manifest.main must be replaced
  -/+ resource "kubernetes_manifest" "main" {
        + manifest = {
            + kind = "Service"
          }
      }
lookalike: |
  # kubernetes_manifest.main must be replaced
  -/+ resource "kubernetes_manifest" "main" {
        ~ manifest = {
            ~ kind = "Service" -> "Route"
          }
      }
