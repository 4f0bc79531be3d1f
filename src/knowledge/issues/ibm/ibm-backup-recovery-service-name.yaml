id: ibm-backup-recovery-service-name
title: A new default `service_name` appears after an upgrade
types: [ibm_backup_recovery_*]
match:
  - path: service_name
    change: added
    after: backup-recovery
class: server-default
explanation: >-
  Newer providers add `service_name` to these resources, with the default that was always used. Older states lack it,
  so it shows as a change and can force a replacement.
remedy: Ignore changes to `service_name`.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6888
example: |
  + service_name = "backup-recovery" # forces replacement
lookalike: |
  + service_name = "other-service" # forces replacement
