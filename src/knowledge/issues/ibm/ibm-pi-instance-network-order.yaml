id: ibm-pi-instance-network-order
title: An instance's networks come back in another order
types: [ibm_pi_instance]
match:
  - path: pi_network
    same: order-of-shown
explanation: >-
  The API can list the attached networks in another order than they were given, and the provider compares them by
  position. The networks are the same, but their order decides which interface each one gets, which matters to some
  images.
remedy: >-
  Check the instance's interfaces. If they are right, ignore changes to `pi_network`.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5224
alsoReported:
  - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6027
  - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1910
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
