id: oci-osmh-group-software-sources-ignored
title: A group's software sources are never updated
types: [oci_os_management_hub_managed_instance_group]
actions: [update]
match:
  - path: software_source_ids
alerts: [silently-ignored]
explanation: >-
  The provider sends `software_source_ids` only when it creates the group. The apply succeeds, the group keeps its
  sources, and the diff returns.
remedy: Attach the new source and then detach the old one, in the console or CLI.
url: https://github.com/oracle/terraform-provider-oci/issues/2259
example: |
  ~ software_source_ids = [
      - "ocid1.osmhsoftwaresource.oc1.iad.a",
      + "ocid1.osmhsoftwaresource.oc1.iad.b",
    ]
lookalike: |
  ~ description = "a" -> "b"
