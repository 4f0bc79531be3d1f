id: aws-opensearch-gp3-baseline-iops
title: A gp3 volume has 3,000 IOPS by default
types: [aws_opensearch_domain, aws_elasticsearch_domain]
match:
  - path: ebs_options.iops
    before: 3000
    after: { is: zero }
    where:
      - { at: volume_type, changed: false, after: gp3, orHidden: true }
class: server-default
assumption: >-
  The volume type is gp3.
explanation: >-
  The service gives a gp3 volume 3,000 IOPS when none are asked for, and the provider plans to remove them on every
  run.
remedy: >-
  Write `iops = 3000`, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/28895
example: |
  ~ ebs_options {
      - iops = 3000 -> null
        # (4 unchanged attributes hidden)
    }
lookalike: |
  ~ ebs_options {
      - iops = 6000 -> null
        # (4 unchanged attributes hidden)
    }
