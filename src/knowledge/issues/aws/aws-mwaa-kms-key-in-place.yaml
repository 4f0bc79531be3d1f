id: aws-mwaa-kms-key-in-place
title: An environment's KMS key is fixed at creation
types: [aws_mwaa_environment]
actions: [update]
match:
  - path: kms_key
    after: { matches: '^arn:' }
class: replacement
alerts: [silently-ignored]
fixed: 3.48.0
warnIfVersionUnknown: true
explanation: Older providers plan this as an update. It succeeds, the environment keeps its key, and the diff returns.
remedy: Upgrade the provider, which replaces the environment.
url: https://github.com/hashicorp/terraform-provider-aws/pull/19994
example: |
  + kms_key = "arn:aws:kms:eu-west-1:111122223333:key/1a2b"
lookalike: |
  ~ max_workers = 5 -> 10
