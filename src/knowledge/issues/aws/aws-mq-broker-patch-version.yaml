id: aws-mq-broker-patch-version
title: Amazon MQ picks the patch release
types: [aws_mq_broker]
match:
  - path: engine_version
    same: version-prefix
    before: { matches: '^{{after}}\.' }
class: server-default
explanation: >-
  For newer engine versions Amazon MQ accepts only major.minor, chooses the patch release itself and reports the full
  version.
remedy: Upgrade the provider, or add `engine_version` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/38930
example: |
  ~ engine_version = "3.13.2" -> "3.13"
lookalike: |
  ~ engine_version = "3.12.13" -> "3.13"
