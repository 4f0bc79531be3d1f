id: google-cloud-run-launch-stage-read-back
title: Cloud Run reports the stage that it needs
types: [google_cloud_run_v2_service, google_cloud_run_v2_job]
match:
  - path: launch_stage
    before: GA
    after: [BETA, ALPHA]
class: server-default
explanation: >-
  The configured stage only permits preview features. Cloud Run reports the stage of the features in use, so `BETA`
  reads back as `GA` once they are all released.
remedy: Remove `launch_stage`.
url: https://github.com/chainguard-dev/terraform-infra-common/pull/608
alsoReported:
  - https://github.com/sourcegraph/sourcegraph-public-snapshot/pull/62685
example: |
  ~ launch_stage = "GA" -> "BETA"
lookalike: |
  ~ ingress = "INGRESS_TRAFFIC_INTERNAL_ONLY" -> "INGRESS_TRAFFIC_ALL"
