id: google-secret-project-number
title: Secret Manager names a project by its number
types: [google_secret_manager_secret, google_secret_manager_secret_*]
match:
  - path: project
    before: { matches: '^\d+$' }
    after: { matches: '^[a-z]' }
  - path: secret*
    before: { matches: '^projects/\d+/secrets/(?<name>[^/]+)$' }
    after: { matches: '^projects/[a-z][^/]*/secrets/{{name}}$' }
  - path: secret*
    before: { matches: '^projects/[a-z][^/]*/secrets/(?<name>[^/]+)$' }
    after: { matches: '^projects/\d+/secrets/{{name}}$' }
explanation: >-
  A secret's `name` holds the project's number and its `id` holds the project's id. If both are one project, the
  replacement is needless, and it destroys any versions involved. The plan doesn't show whether they are.
remedy: Refer to the secret by its `id`, and import it with the project's id.
url: https://github.com/hashicorp/terraform-provider-google/issues/13734
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/5963
  - https://github.com/hashicorp/terraform-provider-google/pull/11343
example: |
  ~ project = "481516234200" -> "acme-apps" # forces replacement
lookalike: |
  ~ project = "acme-data" -> "acme-apps" # forces replacement
