id: aws-batch-compute-environment-template-unknown
title: An unknown template version can hide a replacement
types: [aws_batch_compute_environment]
actions: [update]
match:
  - path: compute_resources.launch_template.version
    after: { is: unknown }
explanation: >-
  The provider decides on a replacement only when it knows the version. If this environment can't be updated in place,
  the apply stops with `Provider produced inconsistent final plan`.
remedy: Apply the launch template first, with `-target`, and plan again.
url: https://github.com/hashicorp/terraform-provider-aws/issues/37440
example: |
  ~ compute_resources {
      ~ launch_template {
          ~ version = "6" -> (known after apply)
        }
    }
lookalike: |
  ~ compute_resources {
      ~ launch_template {
          ~ version = "6" -> "7"
        }
    }
