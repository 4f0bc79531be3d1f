id: ibm-is-lb-member-target-id-fails
title: Changing a member's target fails on older providers
types: [ibm_is_lb_pool_member]
actions: [update]
match:
  - path: target_id
    change: changed
fixed: 1.67.0
explanation: >-
  These providers send a request that a network load balancer rejects with `member_invalid_nlb_target`.
remedy: Upgrade the provider, or replace the member.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5443
example: |
  ~ target_id = "0717_a" -> "0717_b"
lookalike: |
  ~ weight = 50 -> 20
