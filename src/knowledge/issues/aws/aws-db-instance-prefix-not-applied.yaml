id: aws-db-instance-prefix-not-applied
title: A prefix doesn't rename an existing instance
types: [aws_db_instance]
actions: [update]
match:
  - path: identifier_prefix
    before: { is: zero }
    after: { is: set }
    where:
      - { at: identifier, changed: false, orHidden: true }
explanation: >-
  The provider uses `identifier_prefix` only when it creates an instance. An imported or restored one keeps its
  identifier, and the line returns on every plan.
remedy: >-
  Write `identifier` instead, or add `identifier_prefix` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/45742
example: |
  + identifier_prefix = "orders-"
lookalike: |
  ~ identifier = "orders" -> "sales"
