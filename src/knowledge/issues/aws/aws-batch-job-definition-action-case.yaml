id: aws-batch-job-definition-action-case
title: Batch returns retry actions in lower case
types: [aws_batch_job_definition]
match:
  - path: retry_strategy.evaluate_on_exit.action
    same: case
class: cosmetic
explanation: >-
  Batch takes `RETRY` and `EXIT` in any case. A provider that compares them as text registers a new revision on every
  apply.
remedy: Write the action as the state holds it, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/19624
example: |
  ~ retry_strategy {
      ~ evaluate_on_exit {
          ~ action = "retry" -> "RETRY"
        }
    }
lookalike: |
  ~ retry_strategy {
      ~ evaluate_on_exit {
          ~ action = "retry" -> "EXIT"
        }
    }
