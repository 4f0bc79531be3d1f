id: oci-subnet-cidr-moves
title: A subnet can be resized but not moved
types: [oci_core_subnet]
actions: [update]
match:
  - path: cidr_block
    before: { matches: '^(?<network>[\d.]+)/' }
    after: { matches: '^(?!{{network}}/)[\d.]+/' }
class: replacement
alerts: [apply-may-fail]
explanation: >-
  OCI changes a subnet's range only if it keeps its network address. The provider plans any new range in place, and
  the apply fails with a 400.
remedy: Change only the prefix length, or replace the subnet on purpose, with all that is in it.
url: https://github.com/oracle/terraform-provider-oci/issues/1558
example: |
  ~ cidr_block = "10.0.4.0/24" -> "10.0.9.0/24"
lookalike: |
  ~ cidr_block = "10.0.4.0/24" -> "10.0.4.0/23"
