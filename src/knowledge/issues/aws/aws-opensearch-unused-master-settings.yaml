id: aws-opensearch-unused-master-settings
title: Master settings mean nothing without dedicated masters
types: [aws_opensearch_domain, aws_elasticsearch_domain]
match:
  - path: cluster_config.dedicated_master_count
    where:
      - { at: dedicated_master_enabled, changed: false, after: false }
  - path: cluster_config.dedicated_master_type
    where:
      - { at: dedicated_master_enabled, changed: false, after: false }
class: cosmetic
explanation: >-
  While dedicated masters are off, the service neither stores a new count and type nor forgets the old ones, so the diff
  returns on every plan.
remedy: Upgrade the provider, or write the values that the state holds.
url: https://github.com/hashicorp/terraform-provider-aws/issues/1067
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/252
  - https://github.com/hashicorp/terraform/issues/8682
example: |
  ~ cluster_config {
      ~ dedicated_master_count = 3 -> 0
        dedicated_master_enabled = false
    }
lookalike: |
  ~ cluster_config {
      ~ dedicated_master_count = 3 -> 5
        dedicated_master_enabled = true
    }
