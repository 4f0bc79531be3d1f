id: google-budget-project-number
title: A budget's projects come back as numbers
types: [google_billing_budget]
match:
  - path: budget_filter.projects
    before: { matches: '^projects/\d+$' }
    where:
      - { at: /budget_filter.projects, after: { some: { matches: '^projects/[a-z]' } } }
explanation: >-
  The API takes project ids and answers with project numbers, so the filter differs on every plan. The plan doesn't
  show whether they are the same projects.
remedy: Write each project as `projects/NUMBER`.
url: https://github.com/terraform-google-modules/terraform-google-project-factory/issues/544
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/8444
example: |
  ~ budget_filter {
      ~ projects = [
          - "projects/481516234200",
          + "projects/acme-apps",
        ]
    }
lookalike: |
  ~ budget_filter {
      ~ projects = [
          - "projects/481516234200",
          + "projects/271828182845",
        ]
    }
