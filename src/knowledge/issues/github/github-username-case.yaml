id: github-username-case
title: GitHub user names ignore case
types:
  [
    github_team_members,
    github_membership,
    github_team_membership,
    github_repository_collaborator,
    github_repository_collaborators,
  ]
match:
  - path: members.username
    same: case
  - path: user.username
    same: case
  - path: username
    same: case
explanation: >-
  GitHub returns a login as its owner spelled it, and both spellings are one user. The provider may still remove the
  member and add them again, which can leave an outside collaborator waiting on a new invitation.
remedy: Spell the name as the state has it.
url: https://github.com/integrations/terraform-provider-github/issues/1968
alsoReported:
  - https://github.com/integrations/terraform-provider-github/issues/196
  - https://github.com/integrations/terraform-provider-github/issues/3533
  - https://github.com/integrations/terraform-provider-github/issues/2051
example: |
  ~ members {
      ~ username = "MonaLisa" -> "monalisa"
    }
lookalike: |
  ~ members {
      ~ username = "MonaLisa" -> "hubot"
    }
