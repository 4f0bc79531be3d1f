id: aws-cognito-empty-update-settings
title: An empty block is not read back
types: [aws_cognito_user_pool]
match:
  - path: user_attribute_update_settings
    change: added
    after: { only: {} }
class: cosmetic
explanation: >-
  With no attribute to verify before an update, the block sets nothing. The provider reads none back and adds it again
  on every plan.
remedy: >-
  Leave the block out when its list is empty.
url: https://github.com/hashicorp/terraform-provider-aws/issues/34904
example: |
  + user_attribute_update_settings {}
lookalike: |
  + user_attribute_update_settings {
      + attributes_require_verification_before_update = [
          + "email",
        ]
    }
