id: oci-secret-version-name-reused
title: New content needs a new version name
types: [oci_vault_secret]
actions: [update]
match:
  - path: secret_content.content
    where:
      - { at: name, after: { is: set }, changed: false }
alerts: [apply-may-fail]
explanation: >-
  `secret_content.name` names a version, and must be unique within the secret. New content under the old name is
  rejected with "name already exists".
remedy: Leave `name` out, or change it with the content.
url: https://github.com/oracle/terraform-provider-oci/issues/1913
example: |
  ~ secret_content {
      ~ content = "b25l" -> "dHdv"
        name = "v1"
    }
lookalike: |
  ~ secret_content {
      ~ content = "b25l" -> "dHdv"
      ~ name = "v1" -> "v2"
    }
