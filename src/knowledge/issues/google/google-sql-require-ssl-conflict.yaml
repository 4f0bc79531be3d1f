id: google-sql-require-ssl-conflict
title: >-
  `require_ssl` has to agree with `ssl_mode`
types: [google_sql_database_instance]
actions: [update]
match:
  - path: settings.ip_configuration.require_ssl
    after: true
  - path: settings.ip_configuration.require_ssl
    before: true
fixed: 6.0.0
explanation: >-
  Cloud SQL rejects an update in which `require_ssl` and `ssl_mode` disagree. The provider sends the mode that it last
  read, so changing the flag alone can fail with a 400.
remedy: Set both in the same change, or move to `ssl_mode` alone.
url: https://github.com/hashicorp/terraform-provider-google/issues/17443
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/14427
example: |
  ~ settings {
      ~ ip_configuration {
          ~ require_ssl = false -> true
        }
    }
lookalike: |
  ~ settings {
      ~ ip_configuration {
          ~ ipv4_enabled = true -> false
        }
    }
