id: google-sql-ssl-mode-default
title: Cloud SQL reports its default SSL mode
types: [google_sql_database_instance]
match:
  - path: settings.ip_configuration.ssl_mode
    before: ALLOW_UNENCRYPTED_AND_ENCRYPTED
    after: { is: zero }
    where:
      - { at: require_ssl, after: { is: zero }, orHidden: true }
class: server-default
explanation: >-
  An instance that doesn't require SSL reports this mode. Removing it from the state leaves connections as they are.
remedy: Upgrade the provider, or write the mode.
url: https://github.com/hashicorp/terraform-provider-google/issues/16361
example: |
  ~ settings {
      ~ ip_configuration {
          - ssl_mode = "ALLOW_UNENCRYPTED_AND_ENCRYPTED" -> null
        }
    }
lookalike: |
  ~ settings {
      ~ ip_configuration {
          - ssl_mode = "ENCRYPTED_ONLY" -> null
        }
    }
