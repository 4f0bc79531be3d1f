id: azuread-role-policy-empty-approval-stage
title: An approval stage with no approvers is the default
types: [azuread_group_role_management_policy]
match:
  - path: activation_rules.approval_stage
    change: removed
    before: { only: { primary_approver: { is: empty } } }
class: server-default
explanation: >-
  Entra ID returns one empty approval stage for a policy that needs no approval. The provider tries to remove it on
  every plan.
remedy: Ignore changes to `activation_rules[0].approval_stage`.
url: https://github.com/hashicorp/terraform-provider-azuread/issues/1398
example: |
  ~ activation_rules {
      - approval_stage {
        }
    }
lookalike: |
  ~ activation_rules {
      - approval_stage {
          - primary_approver {
              - object_id = "7e2d9a41-3c58-4f6b-a1d0-52b8e6c4f937" -> null
            }
        }
    }
