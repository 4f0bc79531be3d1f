id: oci-osmh-software-source-packages
title: Packages that nobody set replace the software source
types: [oci_os_management_hub_software_source]
actions: [replace]
match:
  - path: packages
fixed: 6.31.0
explanation: >-
  A source replicated from the root compartment is reported to be replaced in every plan because of `packages`, though
  the configuration doesn't set it.
remedy: Upgrade the provider, or ignore changes to `packages`.
url: https://github.com/oracle/terraform-provider-oci/issues/2237
example: |
  + packages = (known after apply) # forces replacement
lookalike: |
  ~ description = "a" -> "b"
