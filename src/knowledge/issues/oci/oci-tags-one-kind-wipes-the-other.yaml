id: oci-tags-one-kind-wipes-the-other
title: Changing one kind of tag can wipe the other
types:
  [
    oci_core_drg_route_distribution,
    oci_core_drg_route_table,
    oci_core_drg_attachment_management,
    oci_core_virtual_circuit,
  ]
actions: [update]
match:
  - path: defined_tags
    where:
      - { at: /freeform_tags, changed: false }
  - path: freeform_tags
    where:
      - { at: /defined_tags, changed: false }
explanation: >-
  On these resources, an update to only the defined tags or only the free-form tags is reported to remove the other
  kind. The plan doesn't show that loss.
remedy: Plan again after the apply, and apply once more if tags are missing.
url: https://github.com/oracle/terraform-provider-oci/issues/1888
example: |
  ~ freeform_tags = {
      + "team" = "net"
    }
lookalike: |
  ~ display_name = "hub" -> "hub-1"
