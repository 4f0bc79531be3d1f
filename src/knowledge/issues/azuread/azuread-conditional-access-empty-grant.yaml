id: azuread-conditional-access-empty-grant
title: Grant controls that require nothing aren't stored
types: [azuread_conditional_access_policy]
match:
  - path: grant_controls
    change: added
    after: { only: { operator: [AND, OR] } }
class: server-default
explanation: >-
  Entra ID drops a `grant_controls` block that has only an operator. It is added on every plan, and the policy requires
  nothing before or after.
remedy: Leave the block out of a policy that has only session controls.
url: https://github.com/hashicorp/terraform-provider-azuread/issues/1150
example: |
  + grant_controls {
      + operator = "AND"
    }
lookalike: |
  + grant_controls {
      + operator = "AND"
      + built_in_controls = [
          + "mfa",
        ]
    }
