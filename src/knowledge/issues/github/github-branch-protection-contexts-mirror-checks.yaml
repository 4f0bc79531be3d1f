id: github-branch-protection-contexts-mirror-checks
title: GitHub mirrors required checks as contexts
types: [github_branch_protection_v3]
actions: [update]
match:
  - path: required_status_checks.contexts
    change: removed
  - path: required_status_checks.checks
    change: removed
    before: { matches: ':\d+$' }
explanation: >-
  GitHub reports each required check twice, as a context and as a check with its app's id. The provider plans to remove
  the form that you didn't write, which looks just like dropping a check.
remedy: Write `checks` as `name:app_id`, or use `github_branch_protection`.
url: https://github.com/integrations/terraform-provider-github/issues/1701
example: |
  ~ required_status_checks {
      ~ checks = [
          - "build:15368",
        ]
    }
lookalike: |
  ~ enforce_admins = false -> true
