id: aws-dms-task-settings-filled-in
title: DMS returns every task setting
types: [aws_dms_replication_task, aws_dms_replication_config]
actions: [update]
match:
  - path: replication*_settings.**
    change: removed
explanation: >-
  DMS merges the configured settings with all its defaults and adds read-only ones such as the log stream. A partial
  document never matches, and each apply stops the task to modify it.
remedy: Upgrade the provider, or add the settings to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/pull/36936
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/35493
example:
  before: { replication_task_settings: '{"Logging":{"EnableLogging":true,"CloudWatchLogGroup":"dms-tasks"}}' }
  after: { replication_task_settings: '{"Logging":{"EnableLogging":true}}' }
lookalike: |
  ~ migration_type = "full-load" -> "cdc"
