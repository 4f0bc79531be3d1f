id: aws-amplify-role-replaces-app
title: A new service role replaces the whole app
types: [aws_amplify_app]
actions: [replace]
match:
  - path: iam_service_role_arn
    before: { is: set }
    after: { is: unknown }
explanation: >-
  Amplify can change the role in place, but the provider replaces the app when the new ARN is unknown. Its id and
  default domain change.
remedy: Create the role first, in an apply of its own.
url: https://github.com/hashicorp/terraform-provider-aws/issues/40189
example: |
  ~ iam_service_role_arn = "arn:aws:iam::111122223333:role/site" -> (known after apply) # forces replacement
lookalike: |
  ~ description = "site" -> "" # forces replacement
