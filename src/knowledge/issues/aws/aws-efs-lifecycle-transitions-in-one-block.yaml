id: aws-efs-lifecycle-transitions-in-one-block
title: EFS takes one transition in each block
types: [aws_efs_file_system]
actions: [update]
match:
  - path: lifecycle_policy
    change: added
    after: { has: { transition_to_ia: { is: set }, transition_to_primary_storage_class: { is: set } } }
  - path: lifecycle_policy
    change: added
    after: { has: { transition_to_ia: { is: set }, transition_to_archive: { is: set } } }
  - path: lifecycle_policy.transition_to_primary_storage_class
    change: added
    where:
      - { at: transition_to_ia, after: { is: set } }
alerts: [apply-may-fail]
explanation: >-
  A block with two transitions passes validation, and EFS rejects it: "One or more LifecyclePolicy objects specified are
  malformed".
remedy: Write a separate `lifecycle_policy` block for each transition.
url: https://github.com/hashicorp/terraform-provider-aws/issues/21862
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/pull/20971
example: |
  + lifecycle_policy {
      + transition_to_ia = "AFTER_30_DAYS"
      + transition_to_primary_storage_class = "AFTER_1_ACCESS"
    }
lookalike: |
  + lifecycle_policy {
      + transition_to_ia = "AFTER_30_DAYS"
    }
