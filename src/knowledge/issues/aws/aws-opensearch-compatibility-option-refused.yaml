id: aws-opensearch-compatibility-option-refused
title: The compatibility option may be refused
types: [aws_opensearch_domain, aws_elasticsearch_domain]
actions: [update]
match:
  - path: [advanced_options, override_main_response_version]
    before: 'true'
  - path: [advanced_options, override_main_response_version]
    after: 'true'
explanation: >-
  The service turns this option on when a domain is upgraded to OpenSearch. Some domains then reject any update that
  names it as an unrecognized advanced option.
remedy: Change the setting through the cluster's own API, and ignore this key in Terraform.
url: https://github.com/hashicorp/terraform-provider-aws/issues/27371
alsoReported:
  - https://github.com/cloudposse/terraform-aws-elasticsearch/issues/153
  - https://github.com/idealo/terraform-aws-opensearch/issues/29
example: |
  ~ advanced_options = {
      ~ "override_main_response_version" = "true" -> "false"
    }
lookalike: |
  ~ advanced_options = {
      ~ "rest.action.multi.allow_explicit_index" = "true" -> "false"
    }
