id: github-branch-protection-allowance-not-kept
title: A push allowance may not be kept
types: [github_branch_protection]
actions: [update]
match:
  - path: restrict_pushes.push_allowances
    change: added
    after: { matches: '^U_' }
explanation: >-
  A user named by node id has been reported as missing again after every apply. The plan can't show whether GitHub
  dropped the allowance or reports it under another id.
remedy: If the line comes back, check that the user can write to the repository, and name them as `/login`.
url: https://github.com/integrations/terraform-provider-github/issues/2243
example: |
  ~ restrict_pushes {
      ~ push_allowances = [
          + "U_kgDOBx1a2Q",
        ]
    }
lookalike: |
  ~ restrict_pushes {
      ~ push_allowances = [
          + "/octocat",
        ]
    }
