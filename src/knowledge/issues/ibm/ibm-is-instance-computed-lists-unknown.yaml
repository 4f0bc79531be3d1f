id: ibm-is-instance-computed-lists-unknown
title: Lists that the provider never fills in
types: [ibm_is_instance]
actions: [update]
match:
  - path: cpu
    before: { is: empty }
    after: { is: unknown }
  - path: cluster_network
    before: { is: empty }
    after: { is: unknown }
class: server-default
explanation: >-
  These attributes are read-only, and some releases leave them unset. Each plan then shows them as still to be
  computed, and the apply changes nothing.
remedy: Upgrade the provider.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/696
alsoReported:
  - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5849
example: |
  + cluster_network = (known after apply)
lookalike: |
  ~ profile = "bx2-2x8" -> "bx2-4x16"
