id: grafana-permission-org-prefix
title: An id with and without its organisation
types: [grafana_folder_permission, grafana_dashboard_permission]
match:
  - path: permissions.team_id
    before: { matches: '^\d+$' }
    after: { matches: '^\d+:{{before}}$' }
  - path: permissions.user_id
    before: { matches: '^\d+$' }
    after: { matches: '^\d+:{{before}}$' }
class: cosmetic
explanation: >-
  A team's or user's `id` can start with its organisation's number, as in `1:7`, and Grafana reports only the `7`. The
  same team or user has the permission.
remedy: Pass the team's `team_id` or the user's `user_id` instead of its `id`.
url: https://github.com/grafana/terraform-provider-grafana/issues/2226
example: |
  - permissions {
      - permission = "Edit" -> null
      - team_id = "12" -> null
    }
  + permissions {
      + permission = "Edit"
      + team_id = "1:12"
    }
lookalike: |
  - permissions {
      - permission = "Edit" -> null
      - team_id = "12" -> null
    }
  + permissions {
      + permission = "Edit"
      + team_id = "1:13"
    }
