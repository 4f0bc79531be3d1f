id: google-workload-identity-provider-replaced
title: A deleted pool provider keeps its ID for 30 days
types: [google_iam_workload_identity_pool_provider]
actions: [replace]
match:
  - path: project
    before: { matches: '^\d+$' }
    after: { matches: '^[a-z]' }
    where:
      - { at: /workload_identity_pool_id, changed: false, orHidden: true }
      - { at: /workload_identity_pool_provider_id, changed: false, orHidden: true }
alerts: [apply-may-fail]
explanation: >-
  An import by project number leaves the number in the state. The replacement only marks the provider as deleted, so
  creating it again fails with a 409, and nothing can sign in through it meanwhile.
remedy: Don't apply. Remove it from the state, and import it again by project ID.
url: https://github.com/hashicorp/terraform-provider-google/issues/14805
example: |
  ~ project = "137506669283" -> "acme" # forces replacement
    workload_identity_pool_id = "github"
    workload_identity_pool_provider_id = "oidc"
lookalike: |
  ~ project = "acme-test" -> "acme" # forces replacement
    workload_identity_pool_id = "github"
    workload_identity_pool_provider_id = "oidc"
