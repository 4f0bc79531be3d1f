id: oci-vcn-ipv6-changes-ignored
title: IPv6 changes may not reach the VCN
types: [oci_core_vcn, oci_core_virtual_network]
actions: [update]
match:
  - path: is_oracle_gua_allocation_enabled
    after: false
  - path: ipv6private_cidr_blocks
    change: removed
explanation: >-
  Turning off the Oracle-allocated prefix or swapping a private IPv6 range is reported to apply cleanly and leave the
  VCN as it was. Recent providers do send both changes.
remedy: Use a recent provider, and check the VCN's prefixes afterwards.
url: https://github.com/oracle/terraform-provider-oci/issues/2330
example: |
  ~ is_oracle_gua_allocation_enabled = true -> false
lookalike: |
  ~ is_ipv6enabled = false -> true
