id: oci-identity-domains-schemas-order
title: SCIM schemas come back in another order
types: [oci_identity_domains_*]
match:
  - path: schemas
    same: order
class: cosmetic
explanation: >-
  `schemas` names the extensions that a resource uses, in no meaningful order. The provider compares the list by
  position.
remedy: List them as the state does, or ignore changes to `schemas`.
url: https://github.com/oracle/terraform-provider-oci/issues/2547
example: |
  ~ schemas = [
      - "urn:ietf:params:scim:schemas:oracle:idcs:extension:OCITags",
        "urn:ietf:params:scim:schemas:core:2.0:Group",
      + "urn:ietf:params:scim:schemas:oracle:idcs:extension:OCITags",
    ]
lookalike: |
  ~ display_name = "a" -> "b"
