id: oci-resolver-endpoint-nsg-replaces
title: Security groups replace the resolver endpoint
types: [oci_dns_resolver_endpoint]
actions: [replace]
match:
  - path: nsg_ids
    where:
      - { at: /nsg_ids, after: { some: { is: set } } }
fixed: 8.20.0
explanation: >-
  OCI can assign network security groups to an existing endpoint. These providers rebuild it, which interrupts DNS and
  can change its address.
remedy: Upgrade the provider.
url: https://github.com/oracle/terraform-provider-oci/issues/2543
example: |
  ~ nsg_ids = [ # forces replacement
      + "ocid1.networksecuritygroup.oc1.iad.dns",
    ]
lookalike: |
  ~ nsg_ids = [
      + "ocid1.networksecuritygroup.oc1.iad.dns",
    ]
