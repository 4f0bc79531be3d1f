id: oci-dns-label-case
title: OCI stores DNS labels in lower case
types: [oci_core_subnet, oci_core_vcn, oci_core_virtual_network]
match:
  - path: dns_label
    same: case
class: cosmetic
fixed: 2.0.2
explanation: >-
  The service lowers the label, and these providers compare it as written. Both sides name the same DNS domain.
remedy: Write the label in lower case.
url: https://github.com/oracle/terraform-provider-oci/issues/279
example: |
  ~ dns_label = "apps" -> "Apps" # forces replacement
lookalike: |
  ~ dns_label = "apps" -> "web" # forces replacement
