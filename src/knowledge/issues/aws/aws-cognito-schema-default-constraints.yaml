id: aws-cognito-schema-default-constraints
title: Cognito fills in a string attribute's lengths
types: [aws_cognito_user_pool]
actions: [update]
match:
  - path: schema.string_attribute_constraints
    change: removed
    before: { only: { min_length: ['0', ''], max_length: ['2048', ''] } }
  - path: schema.string_attribute_constraints
    change: removed
    before: { only: { min_length: { is: zero } } }
  - path: schema.number_attribute_constraints
    change: removed
    before: { only: { min_value: { is: 'null' } } }
class: server-default
alerts: [apply-may-fail]
explanation: >-
  Cognito adds constraints to an attribute that was declared without them. The provider then plans to swap the schema
  item, and refuses to do so at apply.
remedy: Write the reported constraints in the schema block.
url: https://github.com/hashicorp/terraform-provider-aws/issues/21654
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/4228
  - https://github.com/hashicorp/terraform-provider-aws/issues/3405
  - https://github.com/lgallard/terraform-aws-cognito-user-pool/issues/194
example: |
  ~ schema {
        name = "email"
      - string_attribute_constraints {
          - max_length = "2048" -> null
          - min_length = "0" -> null
        }
    }
lookalike: |
  ~ schema {
        name = "email"
      - string_attribute_constraints {
          - max_length = "64" -> null
          - min_length = "0" -> null
        }
    }
