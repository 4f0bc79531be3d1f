id: aws-opensearch-disabled-log-lingers
title: A log that was turned off stays listed
types: [aws_elasticsearch_domain, aws_opensearch_domain]
actions: [update]
match:
  - path: log_publishing_options
    change: removed
    before: { has: { enabled: false } }
class: server-default
explanation: >-
  The domain goes on listing each log type that it once published, as disabled. Removing the entry changes nothing, and
  it is back on the next plan.
remedy: Keep the block with `enabled = false`, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/5752
example: |
  - log_publishing_options {
      - enabled = false -> null
      - log_type = "INDEX_SLOW_LOGS" -> null
    }
lookalike: |
  - log_publishing_options {
      - enabled = true -> null
      - log_type = "INDEX_SLOW_LOGS" -> null
    }
