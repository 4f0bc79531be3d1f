id: google-iam-deleted-principal
title: A grant to a deleted account
types: [google_project_iam_binding, google_*_iam_binding, google_*_iam_member]
match:
  - path: member*
    before: { matches: '^deleted:' }
explanation: >-
  IAM ties a grant to an account's unique id and marks it `deleted:` once the account is gone. A new account with the
  same address inherits nothing, so granting it the role is a real change.
remedy: Apply to clear the old entry. If the diff returns, remove it with `gcloud` and grant the role again.
url: https://github.com/hashicorp/terraform-provider-google/issues/10193
alsoReported:
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/2819
example: |
  ~ members = [
      - "deleted:serviceAccount:ci@acme.iam.gserviceaccount.com?uid=100000000000000000001",
        # (1 unchanged element hidden)
    ]
lookalike: |
  ~ members = [
      - "serviceAccount:ci@acme.iam.gserviceaccount.com",
        # (1 unchanged element hidden)
    ]
