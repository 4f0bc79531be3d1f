id: google-service-perimeter-rules-fight
title: The perimeter deletes rules that other resources added
types: [google_access_context_manager_service_perimeter]
actions: [update]
match:
  - path: '*.*gress_policies'
    change: removed
class: real
explanation: >-
  A perimeter removes every ingress and egress rule that its own blocks don't list, including those made by the
  separate policy resources. Calls that relied on a rule are denied until it is created again.
remedy: >-
  If rules are separate resources, add `ingress_policies` and `egress_policies` to the perimeter's `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-google/issues/17411
example: |
  ~ status {
      - ingress_policies {
          - ingress_from {
              - identity_type = "ANY_IDENTITY" -> null
            }
        }
    }
lookalike: |
  ~ title = "prod" -> "production"
