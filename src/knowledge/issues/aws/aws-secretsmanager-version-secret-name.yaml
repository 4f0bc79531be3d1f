id: aws-secretsmanager-version-secret-name
title: The secret, by ARN and by name
types: [aws_secretsmanager_secret_version, aws_secretsmanager_secret_rotation]
match:
  - path: secret_id
    before: { matches: '^arn:[\w-]+:secretsmanager:[^:]*:\d+:secret:(?<name>.+)-\w{6}$' }
    after: { matches: '^{{name}}$' }
class: cosmetic
explanation: >-
  The state holds the secret's ARN and the configuration gives its name. Both are the same secret, but the argument
  forces a replacement.
remedy: Pass the secret's `id` or `arn`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/16606
alsoReported:
  - https://github.com/lgallard/terraform-aws-secrets-manager/issues/27
example: |
  ~ secret_id = "arn:aws:secretsmanager:eu-west-1:111122223333:secret:orders-Ab12Cd" -> "orders"
lookalike: |
  ~ secret_id = "arn:aws:secretsmanager:eu-west-1:111122223333:secret:orders-Ab12Cd" -> "billing"
