id: google-iam-binding-drops-members
title: A binding revokes the role from anyone it doesn't list
types: [google_project_iam_binding, google_*_iam_binding]
actions: [update]
match:
  - path: members
    change: removed
    before: { not: { matches: '^deleted:' } }
explanation: >-
  A binding owns its role outright. Members granted in the console, by a `*_iam_member` resource or by a second binding
  lose the role, and so do Google's own service agents.
remedy: If the member should keep the role, list it here or use `*_iam_member` resources throughout.
url: https://github.com/hashicorp/terraform-provider-google/issues/7073
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/11032
example: |
  ~ members = [
      - "serviceAccount:ci@acme.iam.gserviceaccount.com",
        # (2 unchanged elements hidden)
    ]
lookalike: |
  ~ members = [
      + "serviceAccount:ci@acme.iam.gserviceaccount.com",
        # (2 unchanged elements hidden)
    ]
