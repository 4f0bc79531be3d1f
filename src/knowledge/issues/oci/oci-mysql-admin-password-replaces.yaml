id: oci-mysql-admin-password-replaces
title: A new admin password destroys the database
types: [oci_mysql_mysql_db_system]
actions: [replace]
match:
  - path: admin_password
explanation: The provider uses the password only at creation, so a new one replaces the DB system with an empty one.
remedy: Change the password in MySQL, and ignore changes to `admin_password`.
url: https://github.com/oracle/terraform-provider-oci/issues/2207
example: |
  ~ admin_password = (sensitive value) # forces replacement
lookalike: |
  ~ description = "a" -> "b"
