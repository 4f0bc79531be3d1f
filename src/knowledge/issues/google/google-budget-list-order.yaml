id: google-budget-list-order
title: A budget's lists come back in another order
types: [google_billing_budget]
match:
  - path: budget_filter.projects
    same: order
  - path: budget_filter.services
    same: order
  - path: threshold_rules
    same: order
class: cosmetic
explanation: >-
  The API returns a budget's projects and thresholds in its own order, which has no meaning.
remedy: List them in the order that the state has them.
url: https://github.com/hashicorp/terraform-provider-google/issues/9566
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/8444
example: |
  ~ budget_filter {
      ~ projects = [
          - "projects/481516234200",
            "projects/271828182845",
          + "projects/481516234200",
        ]
    }
lookalike: |
  ~ budget_filter {
      ~ projects = [
          - "projects/481516234200",
            "projects/271828182845",
        ]
    }
