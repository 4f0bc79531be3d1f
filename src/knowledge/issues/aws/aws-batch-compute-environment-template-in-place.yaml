id: aws-batch-compute-environment-template-in-place
title: Batch keeps the launch template it started with
types: [aws_batch_compute_environment]
actions: [update]
match:
  - path: compute_resources.launch_template.version
    change: changed
    after: { matches: . }
class: replacement
fixed: 2.41.0
explanation: >-
  Early providers plan a new template version as an update, and have no call to make it. Later ones replace the
  environment, or update it where Batch allows that.
remedy: Upgrade the provider, or apply with `-replace`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/11012
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/pull/11057
example: |
  ~ compute_resources {
      ~ launch_template {
          ~ version = "6" -> "7"
        }
    }
lookalike: |
  ~ compute_resources {
      ~ max_vcpus = 16 -> 32
    }
