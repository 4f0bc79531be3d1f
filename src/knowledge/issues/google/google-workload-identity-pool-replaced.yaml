id: google-workload-identity-pool-replaced
title: A deleted pool keeps its ID for 30 days
types: [google_iam_workload_identity_pool]
actions: [replace]
match:
  - where:
      - { at: workload_identity_pool_id, changed: false, orHidden: true }
      - { at: project, changed: false, orHidden: true }
  - path: project
    before: { matches: '^\d+$' }
    after: { matches: '^[a-z]' }
    where:
      - { at: /workload_identity_pool_id, changed: false, orHidden: true }
alerts: [apply-may-fail]
explanation: >-
  The pool is only marked as deleted, so creating it again in the same project fails with a 409, and nothing can sign
  in through it meanwhile. Importing by project number is a common cause.
remedy: Don't apply. Import the pool again by project ID, or give the new pool another ID.
url: https://github.com/hashicorp/terraform-provider-google/issues/14805
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/14191
  - https://github.com/terraform-google-modules/terraform-google-github-actions-runners/issues/49
example: |
  ~ project = "137506669283" -> "acme" # forces replacement
    workload_identity_pool_id = "github"
lookalike: |
  ~ workload_identity_pool_id = "github" -> "actions" # forces replacement
