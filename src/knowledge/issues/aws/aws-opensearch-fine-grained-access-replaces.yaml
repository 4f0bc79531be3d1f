id: aws-opensearch-fine-grained-access-replaces
title: Turning on fine-grained access replaces the domain
types: [aws_opensearch_domain, aws_elasticsearch_domain]
actions: [replace]
match:
  - path: advanced_security_options.enabled
    before: false
    after: true
explanation: >-
  AWS can turn fine-grained access control on for a running domain, but this resource makes a new, empty one for it.
remedy: Turn it on in AWS first and then in the configuration.
url: https://github.com/hashicorp/terraform-provider-aws/issues/24843
example: |
  # aws_opensearch_domain.main must be replaced
  -/+ resource "aws_opensearch_domain" "main" {
      ~ advanced_security_options {
          ~ enabled = false -> true # forces replacement
        }
    }
lookalike: |
  # aws_opensearch_domain.main must be replaced
  -/+ resource "aws_opensearch_domain" "main" {
      ~ advanced_security_options {
          ~ enabled = true -> false # forces replacement
        }
    }
