id: oci-adb-access-list-order
title: The access list comes back in another order
types: [oci_database_autonomous_database]
match:
  - path: whitelisted_ips
    same: order
class: cosmetic
fixed: 3.75.0
explanation: >-
  The service reorders the list, and these providers compare it by position. The same addresses are let in.
remedy: Upgrade the provider.
url: https://github.com/oracle/terraform-provider-oci/issues/1050
example: |
  ~ whitelisted_ips = [
      - "192.0.2.1",
        "192.0.2.9",
      + "192.0.2.1",
    ]
lookalike: |
  ~ whitelisted_ips = [
        "192.0.2.9",
      + "192.0.2.1",
    ]
