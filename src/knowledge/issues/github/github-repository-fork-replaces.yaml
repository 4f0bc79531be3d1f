id: github-repository-fork-replaces
title: A fork is replaced because the configuration doesn't say it is one
types: [github_repository]
actions: [replace]
match:
  - path: fork
    after: { not: { is: unknown } }
  - path: source_owner
    after: { not: { is: unknown } }
  - path: source_repo
    after: { not: { is: unknown } }
explanation: >-
  Newer releases read whether a repository is a fork, and treat a difference as needing a new one. The apply would
  delete the repository with its issues and pull requests.
remedy: Write `fork`, `source_owner` and `source_repo` as the state has them, or ignore changes to them.
url: https://github.com/integrations/terraform-provider-github/issues/2954
example: |
  - fork = true -> null # forces replacement
lookalike: |
  ~ description = "Shop" -> "Store" # forces replacement
