id: github-team-id-or-slug
title: A team's number and its slug
types: [github_team_members, github_team, github_team_repository, github_team_membership]
match:
  - path: '*team_id'
    before: { matches: '^\d+$' }
    after: { matches: '^[a-z]' }
explanation: >-
  The argument takes a team's number or its slug, and an import stores the number. The plan doesn't show whether both
  are one team.
remedy: Pass the team's `id`, or upgrade the provider.
url: https://github.com/integrations/terraform-provider-github/issues/1964
alsoReported:
  - https://github.com/integrations/terraform-provider-github/pull/1722
example: |
  ~ team_id = "4815162" -> "platform" # forces replacement
lookalike: |
  ~ team_id = "4815162" -> "2342108" # forces replacement
