id: oci-security-rules-reprinted
title: Unchanged security rules are printed again
types: [oci_core_security_list, oci_core_default_security_list]
match:
  - path: '*_security_rules.*_type'
    before: CIDR_BLOCK
    after: { is: unknown }
  - path: '*_security_rules.stateless'
    before: { is: zero }
    after: { is: unknown }
  - path: '*_security_rules.description'
    before: { is: zero }
    after: { is: unknown }
class: server-default
assumption: The configuration doesn't compute these fields from another change.
explanation: >-
  Rules are a set, so a change to one prints the others as removed and added, with their defaults unknown. The list is
  written in one request, and those rules stay as they are.
remedy: Write `stateless`, `description` and the source or destination type in every rule to shorten the diff.
url: https://github.com/oracle/terraform-provider-oci/issues/2262
alsoReported:
  - https://github.com/oracle/terraform-provider-oci/issues/557
example: |
  - ingress_security_rules {
      - protocol = "6" -> null
      - source = "10.8.0.0/16" -> null
      - source_type = "CIDR_BLOCK" -> null
    }
  + ingress_security_rules {
      + protocol = "6"
      + source = "10.8.0.0/16"
      + source_type = (known after apply)
    }
lookalike: |
  - ingress_security_rules {
      - protocol = "6" -> null
      - source = "10.8.0.0/16" -> null
    }
  + ingress_security_rules {
      + protocol = "6"
      + source = "0.0.0.0/0"
    }
