id: aws-batch-compute-environment-desired-vcpus
title: Batch scales the desired vCPUs itself
types: [aws_batch_compute_environment]
actions: [update]
match:
  - path: compute_resources.desired_vcpus
    change: shrinks
  - path: compute_resources.desired_vcpus
    before: { is: set }
    after: { is: 'null' }
explanation: >-
  Batch moves this figure with the jobs in the queue, so the plan shows the present load against the configured value.
remedy: Leave `desired_vcpus` out, or add it to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/4788
example: |
  ~ compute_resources {
      ~ desired_vcpus = 16 -> 0
    }
lookalike: |
  ~ compute_resources {
      ~ max_vcpus = 16 -> 0
    }
