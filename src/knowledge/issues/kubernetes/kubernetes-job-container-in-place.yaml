id: kubernetes-job-container-in-place
title: A job's containers can't be changed
types: [kubernetes_job, kubernetes_job_v1]
actions: [update]
match:
  - path: spec.template.spec.*container.image
    after: { matches: . }
  - path: spec.template.spec.*container.env.value
    after: { matches: . }
  - path: spec.template.spec.*container.command
    after: { matches: . }
  - path: spec.template.spec.*container.args
    after: { matches: . }
class: replacement
alerts: [silently-ignored]
explanation: >-
  A provider that plans this as an update reports success, and the job in the cluster keeps its old containers and
  doesn't run again.
remedy: Upgrade the provider, or apply with `-replace`.
url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1091
alsoReported:
  - https://github.com/hashicorp/terraform-provider-kubernetes/pull/769
example: |
  ~ spec {
      ~ template {
          ~ spec {
              ~ container {
                  ~ image = "migrate:1" -> "migrate:2"
                }
            }
        }
    }
lookalike: |
  ~ spec {
      ~ parallelism = 1 -> 2
    }
