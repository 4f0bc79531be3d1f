id: oci-vcn-cidr-blocks-order
title: Reordering a VCN's ranges fails
types: [oci_core_vcn, oci_core_virtual_network]
actions: [update]
match:
  - path: cidr_blocks
    same: order
class: cosmetic
alerts: [apply-may-fail]
explanation: >-
  OCI can return a VCN's ranges in another order, which means nothing. The provider takes it for several edits at
  once, and refuses to apply more than one.
remedy: List the ranges in the order that the state has, with new ones last.
url: https://github.com/oracle/terraform-provider-oci/issues/1493
example: |
  ~ cidr_blocks = [
      - "10.1.0.0/16",
        "10.0.0.0/16",
      + "10.1.0.0/16",
    ]
lookalike: |
  ~ cidr_blocks = [
        "10.0.0.0/16",
      + "10.1.0.0/16",
    ]
