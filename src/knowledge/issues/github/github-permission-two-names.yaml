id: github-permission-two-names
title: GitHub has two names for one permission
types: [github_repository_collaborator, github_team_repository, github_repository_collaborators]
match:
  - path: '**.permission'
    synonyms: [[push, write], [pull, read]]
class: cosmetic
explanation: >-
  GitHub takes `push` and `pull`, and some of its answers call them `write` and `read`. The access is the same, but a
  replaced collaborator has to accept a new invitation.
remedy: Upgrade the provider, and write `push` or `pull`.
url: https://github.com/integrations/terraform-provider-github/issues/1221
example: |
  ~ permission = "write" -> "push" # forces replacement
lookalike: |
  ~ permission = "read" -> "push" # forces replacement
