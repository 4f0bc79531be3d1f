id: aws-opensearch-advanced-options-defaults
title: The domain reports advanced options that nobody set
types: [aws_opensearch_domain, aws_elasticsearch_domain]
match:
  - path: [advanced_options, rest.action.multi.allow_explicit_index]
    before: 'true'
    after: { is: 'null' }
  - path: [advanced_options, override_main_response_version]
    before: 'false'
    after: { is: 'null' }
class: server-default
explanation: >-
  The service adds these options with their default values, and the provider plans to remove them on every run.
remedy: Write the reported values in `advanced_options`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/21318
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/576
  - https://github.com/terraform-community-modules/tf_aws_elasticsearch/issues/24
example: |
  ~ advanced_options = {
      - "override_main_response_version" = "false" -> null
        # (1 unchanged element hidden)
    }
lookalike: |
  ~ advanced_options = {
      - "rest.action.multi.allow_explicit_index" = "false" -> null
        # (1 unchanged element hidden)
    }
