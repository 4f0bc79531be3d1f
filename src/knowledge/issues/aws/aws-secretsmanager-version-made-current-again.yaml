id: aws-secretsmanager-version-made-current-again
title: An old version becomes the current secret again
types: [aws_secretsmanager_secret_version]
actions: [update]
match:
  - path: version_stages
    change: added
    after: AWSCURRENT
class: real
explanation: >-
  The secret got a newer version outside Terraform, by rotation or by hand, and the label moved to it. Applying moves
  `AWSCURRENT` back, so clients get the old value.
remedy: Add `version_stages` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/25168
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/19212
example: |
  ~ version_stages = [
      + "AWSCURRENT",
        "AWSPREVIOUS",
    ]
lookalike: |
  ~ version_stages = [
      + "staging",
        "AWSPREVIOUS",
    ]
