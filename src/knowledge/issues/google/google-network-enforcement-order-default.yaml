id: google-network-enforcement-order-default
title: A new argument states the usual firewall order
types: [google_compute_network]
match:
  - path: network_firewall_policy_enforcement_order
    before: { is: zero }
    after: AFTER_CLASSIC_FIREWALL
class: server-default
explanation: >-
  A network that reports no order already checks firewall policies after its classic rules. The provider fills in that
  default, and some versions replace the network for it.
remedy: Upgrade the provider, or add the argument to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-google/issues/14470
example: |
  + network_firewall_policy_enforcement_order = "AFTER_CLASSIC_FIREWALL" # forces replacement
lookalike: |
  + network_firewall_policy_enforcement_order = "BEFORE_CLASSIC_FIREWALL" # forces replacement
