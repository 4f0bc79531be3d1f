id: ibm-pi-instance-network-order
title: An instance's networks come back in another order
types: [ibm_pi_instance]
match:
  - path: pi_network
    same: order-of-shown
class: cosmetic
assumption: You haven't reordered the blocks on purpose, and each network keeps its address.
explanation: >-
  The API lists the attached networks in its own order, and the provider compares them by position. The instance is on
  the same networks, and the diff returns after each apply.
remedy: Upgrade the provider, or ignore changes to `pi_network`.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5224
example: |
  ~ pi_network {
      ~ network_id = "net-a" -> "net-b"
    }
  ~ pi_network {
      ~ network_id = "net-b" -> "net-a"
    }
lookalike: |
  ~ pi_network {
      ~ network_id = "net-a" -> "net-c"
    }
