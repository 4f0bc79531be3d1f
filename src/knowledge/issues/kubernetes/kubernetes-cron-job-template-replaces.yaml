id: kubernetes-cron-job-template-replaces
title: A cron job's template can be updated
types: [kubernetes_cron_job, kubernetes_cron_job_v1]
actions: [replace]
match:
  - path: spec.job_template.spec.template.spec.container.image
    change: changed
explanation: >-
  Older providers treat the template as they do a job's, and delete the cron job, with its running jobs and history.
  Kubernetes can update it in place.
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-kubernetes/pull/1212
example: |
  ~ spec {
      ~ job_template {
          ~ spec {
              ~ template {
                  ~ spec {
                      ~ container {
                          ~ image = "report:1" -> "report:2" # forces replacement
                        }
                    }
                }
            }
        }
    }
lookalike: |
  ~ spec {
      ~ job_template {
          ~ spec {
              ~ template {
                  ~ spec {
                      ~ container {
                          ~ image = "report:1" -> "report:2"
                        }
                    }
                }
            }
        }
    }
