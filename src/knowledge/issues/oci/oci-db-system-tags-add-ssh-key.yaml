id: oci-db-system-tags-add-ssh-key
title: A tag change also re-sends the SSH keys
types: [oci_database_db_system]
actions: [update]
match:
  - path: defined_tags.*
    where:
      - { at: /ssh_public_keys, changed: false }
explanation: >-
  Updating a DB system's tags is reported to start an "Add SSH Key" job as well. That is slow, and times out if the
  nodes are stopped.
remedy: Start the nodes before applying.
url: https://github.com/oracle/terraform-provider-oci/issues/1837
example: |
  ~ defined_tags = {
      + "Ops.Team" = "db"
    }
lookalike: |
  ~ data_storage_size_in_gb = 256 -> 512
