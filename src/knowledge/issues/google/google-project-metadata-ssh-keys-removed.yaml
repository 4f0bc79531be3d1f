id: google-project-metadata-ssh-keys-removed
title: Project metadata deletes SSH keys added elsewhere
types: [google_compute_project_metadata]
match:
  - path: metadata.ssh-keys
    change: removed
  - path: metadata.sshKeys
    change: removed
class: real
explanation: >-
  This resource owns all of a project's metadata. Keys that `gcloud compute ssh` or the console added are deleted, and
  their owners lose access to the instances.
remedy: Manage single keys with `google_compute_project_metadata_item`, or use OS Login.
url: https://github.com/hashicorp/terraform-provider-google/issues/39
example: |
  ~ metadata = {
      - "ssh-keys" = "ana:ssh-ed25519 AAAAEXAMPLE ana" -> null
    }
lookalike: |
  ~ metadata = {
      - "env" = "test" -> null
    }
