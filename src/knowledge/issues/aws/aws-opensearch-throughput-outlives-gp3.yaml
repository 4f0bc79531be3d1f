id: aws-opensearch-throughput-outlives-gp3
title: Leaving gp3 can fail on the old throughput
types: [aws_opensearch_domain, aws_elasticsearch_domain]
actions: [update]
match:
  - path: ebs_options.volume_type
    before: gp3
    after: [gp2, standard, io1]
explanation: >-
  The state keeps the throughput that AWS chose for gp3. Older providers send it with the new type, and the apply fails
  with `Throughput is only valid when volume type is GP3`.
remedy: Upgrade the provider, or change the volume type outside Terraform first.
url: https://github.com/hashicorp/terraform-provider-aws/issues/27467
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/32613
  - https://github.com/hashicorp/terraform-provider-aws/pull/28862
example: |
  ~ ebs_options {
      ~ volume_type = "gp3" -> "gp2"
    }
lookalike: |
  ~ ebs_options {
      ~ volume_type = "gp2" -> "gp3"
    }
