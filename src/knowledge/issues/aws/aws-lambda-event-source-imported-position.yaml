id: aws-lambda-event-source-imported-position
title: The starting position was never read into the state
types: [aws_lambda_event_source_mapping]
actions: [replace]
match:
  - path: starting_position*
    change: added
explanation: >-
  Older providers didn't read the starting position back, so it is missing after an import. The new mapping starts from
  that position again, and may skip or repeat records.
remedy: Upgrade the provider and refresh, or put the argument in `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/pull/19253
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/21567
example: |
  + starting_position = "LATEST" # forces replacement
lookalike: |
  ~ starting_position = "TRIM_HORIZON" -> "LATEST" # forces replacement
