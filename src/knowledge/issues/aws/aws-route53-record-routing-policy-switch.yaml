id: aws-route53-record-routing-policy-switch
title: Simple and routed records can't share a name
types: [aws_route53_record]
actions: [update]
match:
  - path: set_identifier
    change: added
  - path: set_identifier
    change: removed
explanation: >-
  Route 53 has to delete the old record and create the new one in one batch. The batch fails if the name still has
  other records of the old kind, and an identifier without a routing policy is refused.
remedy: Remove the name's other routed records in an earlier apply, or add them in a later one.
url: https://github.com/hashicorp/terraform-provider-aws/issues/11485
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/15622
  - https://github.com/hashicorp/terraform-provider-aws/issues/15706
  - https://github.com/hashicorp/terraform-provider-aws/issues/4429
  - https://github.com/hashicorp/terraform-provider-aws/issues/19778
example: |
  + set_identifier = "blue"
  + weighted_routing_policy {
      + weight = 100
    }
lookalike: |
  ~ weighted_routing_policy {
      ~ weight = 100 -> 50
    }
