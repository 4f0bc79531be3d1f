id: oci-identity-domains-oracle-tags
title: Identity domain resources fight the tag defaults
types: [oci_identity_domains_*]
match:
  - path: urnietfparamsscimschemasoracleidcsextension_oci_tags.defined_tags
    before: { has: { namespace: Oracle-Tags } }
  - path: urnietfparamsscimschemasoracleidcsextension_oci_tags.defined_tags.namespace
    before: Oracle-Tags
fixed: 8.12.0
explanation: >-
  Tag defaults add `CreatedBy` and `CreatedOn`, and these resources hold tags as blocks that `ignore_defined_tags`
  didn't cover. An apply overwrites the list, and the two values are lost.
remedy: Upgrade the provider and set `ignore_defined_tags`, or ignore changes to the tags block.
url: https://github.com/oracle/terraform-provider-oci/issues/2418
alsoReported:
  - https://github.com/oracle/terraform-provider-oci/issues/2086
example: |
  ~ urnietfparamsscimschemasoracleidcsextension_oci_tags {
      - defined_tags {
          - key = "CreatedBy" -> null
          - namespace = "Oracle-Tags" -> null
          - value = "ci" -> null
        }
    }
lookalike: |
  ~ urnietfparamsscimschemasoracleidcsextension_oci_tags {
      - defined_tags {
          - key = "Team" -> null
          - namespace = "Ops" -> null
          - value = "db" -> null
        }
    }
