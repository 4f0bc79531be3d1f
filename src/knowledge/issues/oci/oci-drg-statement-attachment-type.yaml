id: oci-drg-statement-attachment-type
title: A statement's `attachment_type` isn't stored
types: [oci_core_drg_route_distribution_statement]
actions: [update]
match:
  - path: match_criteria.attachment_type
    change: added
    where:
      - { at: match_type, changed: false }
explanation: >-
  The provider reads `attachment_type` back only when `match_type` is `DRG_ATTACHMENT_TYPE`. With another match type
  it has no effect, and is added again in every plan.
remedy: Use that match type, or leave `attachment_type` out.
url: https://github.com/oracle/terraform-provider-oci/issues/2410
example: |
  ~ match_criteria {
      + attachment_type = "VCN"
        # (2 unchanged attributes hidden)
    }
lookalike: |
  ~ match_criteria {
      + attachment_type = "VCN"
      ~ match_type = "MATCH_ALL" -> "DRG_ATTACHMENT_TYPE"
    }
