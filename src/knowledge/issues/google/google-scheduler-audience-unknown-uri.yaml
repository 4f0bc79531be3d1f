id: google-scheduler-audience-unknown-uri
title: A token's audience is filled in during the apply
types: [google_cloud_scheduler_job]
actions: [update]
match:
  - path: http_target.uri
    after: { is: unknown }
    where:
      - { at: oidc_token, after: { is: set }, orHidden: true }
explanation: >-
  An `oidc_token` with no `audience` takes the job's URI. When the URI isn't known until apply, the audience appears
  after the plan was made, and the run can stop with "Provider produced inconsistent final plan".
remedy: Write `audience` in the `oidc_token` block.
url: https://github.com/hashicorp/terraform-provider-google/issues/18199
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/16018
  - https://github.com/hashicorp/terraform-provider-google/issues/19681
example: |
  ~ http_target {
      ~ uri = "https://api.example.com/run" -> (known after apply)
        # (1 unchanged block hidden)
    }
lookalike: |
  ~ http_target {
      ~ uri = "https://api.example.com/run" -> "https://api.example.com/start"
    }
