id: ibm-database-key-protect-unset
title: Key Protect settings that nobody wrote replace the database
types: [ibm_database]
actions: [replace]
match:
  - path: key_protect_instance
    change: removed
  - path: key_protect_key
    change: removed
explanation: >-
  With provider 1.72.1, a database that never set these arguments is reported to be replaced because of their
  defaults. A replacement deletes its data.
remedy: If you didn't remove a key, do not apply. Change the provider version, or ignore changes to both arguments.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5863
example: |
  - key_protect_key = "none" -> null # forces replacement
lookalike: |
  ~ name = "a" -> "b"
