id: oci-policy-statement-format
title: The service respells policy statements
types: [oci_identity_policy]
match:
  - path: statements
    same: whitespace
  - path: statements
    same: case
class: cosmetic
explanation: >-
  OCI has changed the spacing of statements and lowered compartment names in them. The policy language ignores case
  and extra spaces.
remedy: Upgrade the provider, or write the statements as the state has them.
url: https://github.com/oracle/terraform-provider-oci/issues/371
alsoReported:
  - https://github.com/oracle/terraform-provider-oci/issues/230
example: |
  ~ statements = [
      - "allow group ops to read buckets in compartment logs",
      + "Allow group ops to read buckets in compartment Logs",
    ]
lookalike: |
  ~ statements = [
      - "allow group ops to read buckets in tenancy",
      + "allow group ops to manage buckets in tenancy",
    ]
