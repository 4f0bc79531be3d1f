id: google-logging-bucket-project-prefix
title: An import writes the project as `projects/ID`
types: [google_logging_project_bucket_config]
match:
  - path: project
    before: { matches: '^(projects/)?(?<id>[^/]+)$' }
    after: { matches: '^(projects/)?{{id}}$' }
class: cosmetic
explanation: >-
  Both values name one project, but the provider replaces the bucket. A deleted log bucket keeps its name for seven
  days, so the new one can't be created.
remedy: Don't apply. Write the project as the state has it.
url: https://github.com/hashicorp/terraform-provider-google/issues/15725
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/19137
example: |
  ~ project = "projects/acme-apps" -> "acme-apps" # forces replacement
lookalike: |
  ~ project = "projects/acme-apps" -> "acme-data" # forces replacement
