id: aws-opensearch-zone-count-not-stored
title: A zone count that the service doesn't report
types: [aws_opensearch_domain, aws_elasticsearch_domain]
match:
  - path: cluster_config.zone_awareness_config
    change: added
    where:
      - { at: zone_awareness_enabled, changed: false, after: false }
  - path: cluster_config.zone_awareness_config
    change: added
    after: { only: { availability_zone_count: 2 } }
    where:
      - { at: zone_awareness_enabled, changed: false, orHidden: true }
class: server-default
explanation: >-
  The count means nothing while zone awareness is off, and two zones are the default while it is on. The service can
  report no block in either case, so it is added again on every plan.
remedy: >-
  Leave `zone_awareness_config` out unless the domain spans three zones.
url: https://github.com/hashicorp/terraform-provider-aws/issues/21778
alsoReported:
  - https://github.com/terraform-community-modules/tf_aws_elasticsearch/issues/40
  - https://github.com/cloudposse/terraform-aws-elasticsearch/pull/123
  - https://github.com/terraform-aws-modules/terraform-aws-opensearch/pull/3
example: |
  ~ cluster_config {
        zone_awareness_enabled = false
      + zone_awareness_config {
          + availability_zone_count = 2
        }
    }
lookalike: |
  ~ cluster_config {
        zone_awareness_enabled = true
      + zone_awareness_config {
          + availability_zone_count = 3
        }
    }
