id: oci-pdb-container-change-destroys
title: A new container doesn't relocate the PDB
types: [oci_database_pluggable_database]
actions: [replace]
match:
  - path: container_database_id
    change: changed
    after: { matches: '^ocid1' }
explanation: >-
  The provider deletes the pluggable database and creates an empty one in the new container. No data moves.
remedy: Relocate it in OCI, then import it at its new place.
url: https://github.com/oracle/terraform-provider-oci/issues/2280
example: |
  ~ container_database_id = "ocid1.database.oc1.iad.a" -> "ocid1.database.oc1.iad.b" # forces replacement
lookalike: |
  ~ pdb_name = "a" -> "b" # forces replacement
