id: google-sql-private-network-removed
title: A private IP can't be taken away
types: [google_sql_database_instance]
actions: [update]
match:
  - path: settings.ip_configuration.private_network
    change: removed
class: replacement
alerts: [apply-may-fail]
fixed: 3.36.0
warnIfVersionUnknown: true
explanation: >-
  Cloud SQL can add a private network to an instance, and answers the reverse with `This operation is not valid for
  this instance`. Newer providers plan a replacement, which deletes the data.
remedy: Keep `private_network`. A public address can be turned on beside it.
url: https://github.com/hashicorp/terraform-provider-google/issues/2964
alsoReported:
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/3882
example: |
  ~ settings {
      ~ ip_configuration {
          - private_network = "projects/acme/global/networks/main" -> null
        }
    }
lookalike: |
  ~ settings {
      ~ ip_configuration {
          + private_network = "projects/acme/global/networks/main"
        }
    }
