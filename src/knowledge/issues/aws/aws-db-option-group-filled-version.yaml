id: aws-db-option-group-filled-version
title: RDS fills in an option's version and port
types: [aws_db_option_group]
match:
  - path: option.version
    before: '1.0'
    after: { is: zero }
    where:
      - { at: option_name, changed: false, after: S3_INTEGRATION }
  - path: option.port
    before: { is: zero }
    after: { is: zero }
class: server-default
explanation: >-
  RDS reports version 1.0 for `S3_INTEGRATION`, and the state holds port 0 for an option with no port. The options are
  then printed as removed and added.
remedy: >-
  Write `version = "1.0"` and `port = 0`, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/14744
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/21367
example: |
  ~ option {
        option_name = "S3_INTEGRATION"
      - version = "1.0" -> null
    }
lookalike: |
  ~ option {
        option_name = "APEX"
      - version = "19.1.v1" -> null
    }
