id: ibm-is-bare-metal-security-groups-ignored
title: A bare metal server's security groups aren't updated
types: [ibm_is_bare_metal_server]
actions: [update]
match:
  - path: primary_network_interface.security_groups
alerts: [silently-ignored]
fixed: 1.53.0
explanation: These providers plan the change and never send it, so the server stays in its old groups.
remedy: Upgrade the provider.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4479
example: |
  ~ primary_network_interface {
      ~ security_groups = [
          + "r006-0a1b",
        ]
    }
lookalike: |
  ~ name = "a" -> "b"
