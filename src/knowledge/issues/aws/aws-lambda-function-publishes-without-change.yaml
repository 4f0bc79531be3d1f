id: aws-lambda-function-publishes-without-change
title: A new version is planned with no new code
types: [aws_lambda_function]
actions: [update]
match:
  - path: version
    after: { is: unknown }
    where:
      - { at: last_modified, changed: false, orHidden: true }
      - { at: environment, changed: false, orHidden: true }
      - { at: source_code_hash, changed: false, orHidden: true }
      - { at: memory_size, changed: false, orHidden: true }
      - { at: timeout, changed: false, orHidden: true }
      - { at: runtime, changed: false, orHidden: true }
      - { at: layers, changed: false, orHidden: true }
      - { at: description, changed: false, orHidden: true }
      - { at: handler, changed: false, orHidden: true }
      - { at: role, changed: false, orHidden: true }
      - { at: vpc_config, changed: false, orHidden: true }
explanation: >-
  With `publish = true` the provider plans a version for differences that it hides from the plan, such as unset JSON log
  levels or an empty `environment`. Aliases and distributions that use the version then change too.
remedy: If no other line changes, write both log levels and leave empty blocks out, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/33383
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/15952
  - https://github.com/hashicorp/terraform-provider-aws/issues/41065
  - https://github.com/hashicorp/terraform-provider-aws/issues/42181
  - https://github.com/hashicorp/terraform-provider-aws/issues/43763
  - https://github.com/hashicorp/terraform-provider-aws/issues/17385
example: |
  ~ version = "12" -> (known after apply)
    # (20 unchanged attributes hidden)
lookalike: |
  ~ version = "12" -> (known after apply)
  ~ timeout = 3 -> 30
