id: ibm-is-lb-member-target-id-fails
title: Changing a member's target is reported to fail
types: [ibm_is_lb_pool_member]
actions: [update]
match:
  - path: target_id
    change: changed
explanation: >-
  Providers from before June 2024 send a request that a network load balancer rejects with
  `member_invalid_nlb_target`.
remedy: Upgrade the provider, or replace the member.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5443
example: |
  ~ target_id = "0717_a" -> "0717_b"
lookalike: |
  ~ weight = 50 -> 20
