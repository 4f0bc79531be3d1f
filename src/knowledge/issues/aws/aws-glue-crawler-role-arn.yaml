id: aws-glue-crawler-role-arn
title: The crawler's role, by name and by ARN
types: [aws_glue_crawler]
match:
  - path: role
    before: { matches: '^[\w+=,.@/-]+$' }
    after: { matches: '^arn:[\w-]+:iam::\d+:role/{{before}}$' }
class: cosmetic
explanation: Glue takes a role's ARN and reports its name.
remedy: Pass the role's name, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/6292
example: |
  ~ role = "crawler" -> "arn:aws:iam::111122223333:role/crawler"
lookalike: |
  ~ role = "crawler" -> "arn:aws:iam::111122223333:role/admin"
