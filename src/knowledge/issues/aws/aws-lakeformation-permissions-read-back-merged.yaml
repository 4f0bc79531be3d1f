id: aws-lakeformation-permissions-read-back-merged
title: Lake Formation reports grants that this resource didn't make
types: [aws_lakeformation_permissions]
actions: [replace]
match:
  - path: permissions*
    change: removed
    before: ALL
  - path: permissions*
    change: added
    after: SELECT
explanation: >-
  Lake Formation lists all of a principal's grants on a table together, adds implicit ones, and files `SELECT` under the
  columns. The list may never match, so each apply revokes the grant and makes it again.
remedy: Keep one resource for each principal and table, and don't grant to administrators or the table's creator.
url: https://github.com/hashicorp/terraform-provider-aws/issues/22570
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/49453
  - https://github.com/hashicorp/terraform-provider-aws/issues/38066
  - https://github.com/hashicorp/terraform-provider-aws/issues/17299
  - https://github.com/hashicorp/terraform-provider-aws/issues/44074
  - https://github.com/hashicorp/terraform-provider-aws/issues/19530
example: |
  ~ permissions = [ # forces replacement
      - "ALL",
        "DESCRIBE",
    ]
lookalike: |
  ~ permissions = [ # forces replacement
      - "DROP",
        "DESCRIBE",
    ]
