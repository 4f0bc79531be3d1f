id: ibm-database-key-protect-unset
title: Key Protect settings that nobody wrote replace the database
types: [ibm_database]
actions: [replace]
match:
  - path: key_protect_instance
    change: removed
  - path: key_protect_key
    change: removed
fixed: 1.73.0
explanation: >-
  Some releases before 1.73.0 read these two arguments from the deployment, and replace a database whose configuration
  doesn't set them. A replacement deletes its data.
remedy: >-
  If you didn't remove a key, do not apply. Upgrade the provider.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5863
example: |
  - key_protect_key = "crn:v1:bluemix:public:kms:us-south:a/0a1b:2c3d:key:4e5f" -> null # forces replacement
lookalike: |
  ~ name = "a" -> "b"
