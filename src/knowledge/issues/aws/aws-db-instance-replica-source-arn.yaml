id: aws-db-instance-replica-source-arn
title: The source database, by name and by ARN
types: [aws_db_instance]
match:
  - path: replicate_source_db
    before: { matches: '^[\w-]+$' }
    after: { matches: '^arn:[\w-]+:rds:.*:db:{{before}}$' }
class: cosmetic
assumption: The ARN is in the replica's own region and account.
explanation: RDS reports a source in the same region by its identifier, even when it was given as an ARN.
remedy: Use the source's identifier within one region, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/2399
example: |
  ~ replicate_source_db = "orders" -> "arn:aws:rds:eu-west-1:111122223333:db:orders"
lookalike: |
  ~ replicate_source_db = "orders" -> "arn:aws:rds:eu-west-1:111122223333:db:billing"
