id: oci-defined-tags-oracle-defaults
title: The tenancy's tag defaults are missing from the configuration
types: [oci_*]
match:
  - path: ['**', defined_tags, 'Oracle-Tags.Created*']
    change: removed
explanation: >-
  The tenancy's tag defaults stamp `CreatedBy` and `CreatedOn` on each new resource. The configuration lists only its
  own tags, so the plan drops the two, and the apply does ask OCI to remove them.
remedy: >-
  Set `ignore_defined_tags = ["Oracle-Tags.CreatedBy", "Oracle-Tags.CreatedOn"]` on the provider (4.67.0 or later).
url: https://github.com/oracle/terraform-provider-oci/issues/1283
alsoReported:
  - https://github.com/oracle/terraform-provider-oci/issues/1394
  - https://github.com/oracle/terraform-provider-oci/issues/1451
  - https://github.com/oracle/terraform-provider-oci/issues/1887
  - https://github.com/oci-landing-zones/oci-landing-zone-operating-entities/issues/52
example: |
  ~ defined_tags = {
      - "Oracle-Tags.CreatedBy" = "default/ci" -> null
      - "Oracle-Tags.CreatedOn" = "2025-03-01T10:00:00.000Z" -> null
    }
lookalike: |
  ~ defined_tags = {
      - "Finance.CostCenter" = "42" -> null
    }
