id: aws-ssm-parameter-imported-insecure-value
title: The new `insecure_value` is never written
types: [aws_ssm_parameter]
actions: [update]
match:
  - path: insecure_value
    before: { is: 'null' }
    after: { is: unknown }
    where:
      - { at: value, changed: false, orHidden: true }
      - { at: version, changed: false, orHidden: true }
      - { at: description, changed: false, orHidden: true }
      - { at: tags_all, changed: false, orHidden: true }
alerts: [silently-ignored]
explanation: >-
  Import stores the content under `value` and leaves `insecure_value` unset. A later edit is planned as an unknown
  value, and the apply succeeds without changing the parameter.
remedy: Use `value` for an imported parameter, or replace it once.
url: https://github.com/hashicorp/terraform-provider-aws/issues/37733
example: |
  + insecure_value = (known after apply)
    # (9 unchanged attributes hidden)
lookalike: |
  + insecure_value = (known after apply)
  ~ value = (sensitive value)
