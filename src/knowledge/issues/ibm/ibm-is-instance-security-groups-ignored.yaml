id: ibm-is-instance-security-groups-ignored
title: An interface's security groups aren't updated
types: [ibm_is_instance]
actions: [update]
match:
  - path: primary_network_interface.security_groups
alerts: [silently-ignored]
fixed: 1.2.2
explanation: >-
  These providers report the change as made and leave the interface in its old groups. The next plan shows the same
  diff.
remedy: Upgrade the provider.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1078
example: |
  ~ primary_network_interface {
      ~ security_groups = [
          + "r006-0a1b",
        ]
    }
lookalike: |
  ~ primary_network_interface {
      ~ name = "eth0" -> "front"
    }
