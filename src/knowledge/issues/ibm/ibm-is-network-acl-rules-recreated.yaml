id: ibm-is-network-acl-rules-recreated
title: Moving ACL rules recreates them
types: [ibm_is_network_acl]
actions: [update]
match:
  - path: rules
    change: reordered
  - path: rules.name
    change: changed
class: real
explanation: >-
  ACL rules are evaluated in order, so moving one is a real change. The provider carries it out by deleting and
  recreating rules, which interrupts traffic on the attached subnets.
remedy: Apply it in a quiet period, or manage the rules as `ibm_is_network_acl_rule` resources.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6864
example: |
  ~ rules {
      ~ name = "allow-web" -> "deny-lab"
    }
  ~ rules {
      ~ name = "deny-lab" -> "allow-web"
    }
lookalike: |
  ~ name = "a" -> "b"
