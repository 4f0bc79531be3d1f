id: oci-identity-domains-schemas-added
title: The domain adds its own SCIM extensions
types: [oci_identity_domains_*]
match:
  - path: schemas
    before: { matches: '^urn:ietf:params:scim:schemas:oracle:idcs:extension:' }
    after: { is: 'null' }
class: server-default
explanation: >-
  The service lists every extension that it keeps for the resource, whether or not the configuration names it.
  Applying doesn't remove them, and the lines return.
remedy: List the same schemas as the state, or ignore changes to `schemas`.
url: https://github.com/oci-landing-zones/terraform-oci-modules-iam/issues/26
example: |
  ~ schemas = [
        "urn:ietf:params:scim:schemas:core:2.0:Group",
      - "urn:ietf:params:scim:schemas:oracle:idcs:extension:dynamic:Group",
    ]
lookalike: |
  ~ display_name = "a" -> "b"
