id: databricks-cluster-security-mode-alias
title: An access mode has two names
types: [databricks_cluster, databricks_job]
match:
  - path: '**.data_security_mode'
    synonyms: [[SINGLE_USER, DATA_SECURITY_MODE_DEDICATED], [USER_ISOLATION, DATA_SECURITY_MODE_STANDARD]]
class: cosmetic
explanation: >-
  The newer names are aliases, and Databricks reports the older ones. The mode is the same, although updating a running
  cluster restarts it.
remedy: Write `SINGLE_USER` or `USER_ISOLATION`.
url: https://github.com/databricks/terraform-provider-databricks/issues/4909
example: |
  ~ data_security_mode = "SINGLE_USER" -> "DATA_SECURITY_MODE_DEDICATED"
lookalike: |
  ~ data_security_mode = "SINGLE_USER" -> "DATA_SECURITY_MODE_STANDARD"
