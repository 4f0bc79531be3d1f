id: aws-budgets-limit-amount-decimal
title: The same amount, with a decimal point
types: [aws_budgets_budget]
match:
  - path: limit_amount
    same: number
  - path: planned_limit.amount
    same: number
class: cosmetic
explanation: AWS Budgets returns amounts as decimals, and older providers compared them as text.
remedy: Upgrade the provider, or write the amount as `"2000.0"`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/10692
example: |
  ~ limit_amount = "2000.0" -> "2000"
lookalike: |
  ~ limit_amount = "2000.0" -> "200"
