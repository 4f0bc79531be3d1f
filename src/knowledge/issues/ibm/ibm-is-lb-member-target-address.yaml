id: ibm-is-lb-member-target-address
title: The API fills in a member's address
types: [ibm_is_lb_pool_member]
actions: [update]
match:
  - path: target_address
    change: removed
    where:
      - { at: target_id, changed: false }
class: server-default
fixed: 1.56.0
explanation: >-
  A network load balancer's member is named by `target_id`, and the API also reports that target's address. These
  providers plan to remove it on every run.
remedy: Upgrade the provider.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4630
example: |
  - target_address = "10.8.0.4" -> null
lookalike: |
  - target_address = "10.8.0.4" -> null
  + target_id = "0717_web"
