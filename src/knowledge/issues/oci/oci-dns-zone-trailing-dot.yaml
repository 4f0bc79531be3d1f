id: oci-dns-zone-trailing-dot
title: OCI drops the trailing dot of a zone name
types: [oci_dns_zone]
match:
  - path: name
    same: trailing-dot
class: cosmetic
fixed: 8.3.0
explanation: >-
  The service stores the name without its final dot, and these providers compare the two as text. It is the same zone,
  and a replacement deletes its records.
remedy: Write the name without the dot, or upgrade the provider.
url: https://github.com/oracle/terraform-provider-oci/issues/1330
example: |
  ~ name = "corp.example" -> "corp.example." # forces replacement
lookalike: |
  ~ name = "corp.example" -> "lab.example." # forces replacement
