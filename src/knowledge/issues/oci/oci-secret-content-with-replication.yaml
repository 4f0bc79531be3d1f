id: oci-secret-content-with-replication
title: A replicated secret's content can't be updated
types: [oci_vault_secret]
actions: [update]
match:
  - path: secret_content
    where:
      - { at: /replication_config.replication_targets.target_region, after: { is: set } }
alerts: [apply-may-fail]
introduced: 7.12.0
explanation: >-
  The provider sends the replication settings with every update, and the API refuses a request that has both them and
  new content.
remedy: Add the new version with the console or CLI.
url: https://github.com/oracle/terraform-provider-oci/issues/2573
example: |
  ~ secret_content {
      ~ content = "b25l" -> "dHdv"
    }
    replication_config {
        replication_targets {
            target_region = "us-phoenix-1"
        }
    }
lookalike: |
  ~ secret_content {
      ~ content = "b25l" -> "dHdv"
    }
