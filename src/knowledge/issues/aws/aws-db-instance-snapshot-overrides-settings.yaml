id: aws-db-instance-snapshot-overrides-settings
title: A restored database keeps the snapshot's settings
types: [aws_db_instance]
actions: [replace]
match:
  - path: storage_encrypted
    before: false
    after: true
    where:
      - { at: snapshot_identifier, after: { matches: . } }
  - path: kms_key_id
    after: { matches: . }
    where:
      - { at: snapshot_identifier, after: { matches: . } }
  - path: username
    after: { matches: . }
    where:
      - { at: snapshot_identifier, after: { matches: . } }
  - path: '*name'
    before: { matches: . }
    after: { matches: . }
    where:
      - { at: snapshot_identifier, after: { matches: . } }
      - { at: db_name, changed: true }
explanation: >-
  A restore takes its encryption, key, master user and database name from the snapshot, whatever the configuration says.
  Replacing the instance restores the same snapshot, loses what was written since, and leaves the same diff.
remedy: Match the configuration to the snapshot. For other encryption, copy the snapshot with the new key first.
url: https://github.com/hashicorp/terraform-provider-aws/issues/2635
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/15390
  - https://github.com/hashicorp/terraform/issues/4857
example: |
  # aws_db_instance.main must be replaced
  -/+ resource "aws_db_instance" "main" {
        snapshot_identifier = "nightly"
      ~ storage_encrypted = false -> true # forces replacement
    }
lookalike: |
  # aws_db_instance.main must be replaced
  -/+ resource "aws_db_instance" "main" {
      ~ storage_encrypted = false -> true # forces replacement
    }
