id: google-cluster-database-encryption-state
title: GKE reports encryption under a new name
types: [google_container_cluster]
match:
  - path: database_encryption.state
    before: ALL_OBJECTS_ENCRYPTION_ENABLED
    after: ENCRYPTED
class: server-default
assumption: The configuration has said `ENCRYPTED` all along.
fixed: 7.30.0
explanation: >-
  GKE began answering `ALL_OBJECTS_ENCRYPTION_ENABLED` for clusters that asked for `ENCRYPTED`. Each apply updates the
  control plane and gets the same answer.
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-google/issues/26882
example: |
  ~ database_encryption {
      ~ state = "ALL_OBJECTS_ENCRYPTION_ENABLED" -> "ENCRYPTED"
    }
lookalike: |
  ~ database_encryption {
      ~ state = "ALL_OBJECTS_ENCRYPTION_ENABLED" -> "DECRYPTED"
    }
