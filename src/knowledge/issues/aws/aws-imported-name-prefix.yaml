id: aws-imported-name-prefix
title: The name already has this prefix
types: [aws_security_group, 'aws_*']
actions: [replace]
match:
  - path: name_prefix
    before: { is: zero }
    after: { matches: . }
    where:
      - { at: name, before: { matches: '^{{after}}\d{18}[0-9a-f]{8}$' }, after: { is: unknown } }
  - path: bucket_prefix
    before: { is: zero }
    after: { matches: . }
    where:
      - { at: bucket, before: { matches: '^{{after}}\d{18}[0-9a-f]{8}$' }, after: { is: unknown } }
  - path: identifier_prefix
    before: { is: zero }
    after: { matches: . }
    where:
      - { at: identifier, before: { matches: '^{{after}}\d{18}[0-9a-f]{8}$' }, after: { is: unknown } }
  - path: cluster_identifier_prefix
    before: { is: zero }
    after: { matches: . }
    where:
      - { at: cluster_identifier, before: { matches: '^{{after}}\d{18}[0-9a-f]{8}$' }, after: { is: unknown } }
class: server-default
assumption: The prefix wasn't written in order to get a new name.
explanation: >-
  AWS stores only the full name, so import can leave the prefix unset. This name is the configured prefix followed by
  Terraform's own suffix, and a replacement would only draw a new suffix.
remedy: >-
  Upgrade the provider, or add the prefix argument to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/9574
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/3206
  - https://github.com/hashicorp/terraform-provider-aws/issues/38014
  - https://github.com/hashicorp/terraform-provider-aws/issues/6075
example: |2
    # aws_security_group.main must be replaced
  -/+ resource "aws_security_group" "main" {
        ~ name = "web-20240301101500123400000001" -> (known after apply)
        + name_prefix = "web-" # forces replacement
      }
lookalike: |2
    # aws_security_group.main must be replaced
  -/+ resource "aws_security_group" "main" {
        ~ name = "web-old-20240301101500123400000001" -> (known after apply)
        + name_prefix = "web-" # forces replacement
      }
