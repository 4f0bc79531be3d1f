id: ibm-is-network-acl-subnet-count-drift
title: Each rule records how many subnets use the ACL
types: [ibm_is_network_acl]
match:
  - path: rules.subnets
    before: 0
    change: grows
class: server-default
explanation: >-
  `subnets` in a rule is a read-only count of the subnets attached to the ACL. It is 0 when the ACL is created and is
  caught up by the next refresh.
remedy: Apply with `-refresh-only` once.
url: https://github.com/IBM/ibm-cloud-reference-architectures/issues/6
alsoReported:
  - https://github.com/IBM/ibm-cloud-reference-architectures/issues/8
example: |
  ~ rules {
      ~ subnets = 0 -> 3
    }
lookalike: |
  ~ rules {
      ~ subnets = 3 -> 1
    }
