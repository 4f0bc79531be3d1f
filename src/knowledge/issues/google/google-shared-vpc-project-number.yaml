id: google-shared-vpc-project-number
title: A project's number is compared with its id
types:
  [
    google_compute_shared_vpc_service_project,
    google_project_service,
    google_project_iam_member,
    google_project_iam_binding,
    google_secret_manager_secret,
  ]
match:
  - path: '*project'
    before: { matches: '^[a-z][a-z0-9-]+$' }
    after: { matches: '^\d{6,}$' }
  - path: '*project'
    before: { matches: '^\d{6,}$' }
    after: { matches: '^[a-z][a-z0-9-]+$' }
explanation: >-
  Google's APIs take a project's id or its number and answer with one of them. If both name one project, the
  replacement achieves nothing. The plan doesn't show whether they do.
remedy: Check with `gcloud projects describe`, then write the project as the state has it.
url: https://github.com/hashicorp/terraform-provider-google/issues/13436
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/11454
example: |
  ~ service_project = "acme-apps" -> "481516234200" # forces replacement
lookalike: |
  ~ service_project = "acme-apps" -> "acme-data" # forces replacement
