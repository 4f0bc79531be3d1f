id: github-branch-protection-repository-name
title: An import stores the repository's node id
types: [github_branch_protection]
match:
  - path: repository_id
    before: { matches: '^(R_|MDEwOlJlcG9zaXRvcnk)' }
    after: { matches: '^(?!R_|MDEwOlJlcG9zaXRvcnk).' }
explanation: >-
  The argument takes a name or a node id, and an import stores the id. If both are one repository, the replacement
  only leaves the branch unprotected for a moment. The plan doesn't show whether they are.
remedy: Pass the repository's `node_id`.
url: https://github.com/integrations/terraform-provider-github/issues/1934
example: |
  ~ repository_id = "R_kgDOAbCdEf" -> "shop" # forces replacement
lookalike: |
  ~ repository_id = "R_kgDOAbCdEf" -> "R_kgDOGhIjKl" # forces replacement
