id: google-function-secret-project-number
title: A secret's project comes back as a number
types: [google_cloudfunctions_function, google_cloudfunctions2_function]
match:
  - path: '**.secret_*.project_id'
    before: { matches: '^\d+$' }
    after: { matches: '^[a-z]' }
explanation: >-
  Cloud Functions stores the project of a secret by number. If the id names the same project, each apply redeploys the
  function and changes nothing. The plan doesn't show whether it does.
remedy: Pass the project's number, or leave `project_id` out for a secret in the function's own project.
url: https://github.com/hashicorp/terraform-provider-google/issues/11383
example: |
  ~ secret_environment_variables {
      ~ project_id = "481516234200" -> "acme-apps"
    }
lookalike: |
  ~ secret_environment_variables {
      ~ project_id = "acme-data" -> "acme-apps"
    }
