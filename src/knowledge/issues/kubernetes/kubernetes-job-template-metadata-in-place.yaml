id: kubernetes-job-template-metadata-in-place
title: A job's pod labels can't be changed
types: [kubernetes_job, kubernetes_job_v1]
actions: [update]
match:
  - path: spec.template.metadata.labels.*
    after: { matches: . }
  - path: spec.template.metadata.annotations.*
    after: { matches: . }
class: replacement
alerts: [silently-ignored]
explanation: >-
  A job's pod template is immutable, and the provider leaves it out of the update. The apply succeeds, nothing changes
  and the job doesn't run again.
remedy: Apply with `-replace`, or tie the job to these values with `replace_triggered_by`.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2586
example: |
  ~ spec {
      ~ template {
          ~ metadata {
              ~ labels = {
                  ~ "release" = "1" -> "2"
                }
            }
        }
    }
lookalike: |
  ~ metadata {
      ~ labels = {
          ~ "release" = "1" -> "2"
        }
    }
