id: aws-cognito-schema-item-changed
title: A user pool's attributes can't be changed or removed
types: [aws_cognito_user_pool]
actions: [update]
match:
  - path: schema.mutable
    before: [true, false]
    after: [true, false]
  - path: schema.required
    before: [true, false]
    after: [true, false]
  - path: schema.attribute_data_type
    change: changed
  - path: schema
    change: removed
    before: { has: { name: { is: set } } }
class: replacement
alerts: [apply-may-fail]
explanation: >-
  Cognito lets a pool gain custom attributes, and never change or lose one. The provider plans this in place and stops
  with an error at apply.
remedy: Keep the old attribute and add another. A new pool starts with no users.
url: https://github.com/hashicorp/terraform-provider-aws/issues/21654
example: |
  ~ schema {
        name = "tenant"
      ~ mutable = false -> true
    }
lookalike: |
  + schema {
      + name = "tenant"
      + mutable = true
    }
