id: google-sql-features-off
title: A feature that is off isn't returned
types: [google_sql_database_instance]
match:
  - path: settings.connection_pool_config
    change: added
    after: { only: {} }
  - path: settings.data_cache_config
    change: added
    after: { only: {} }
  - path: settings.data_cache_config
    change: removed
    before: { only: {} }
class: server-default
explanation: >-
  Cloud SQL may leave out the data cache and connection pool settings while they are off. A block that only says so
  differs from the state on every plan.
remedy: Upgrade the provider to 7.36.0 or later, or match the state by adding or removing the block.
url: https://github.com/hashicorp/terraform-provider-google/issues/27133
alsoReported:
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/12496
  - https://github.com/hashicorp/terraform-provider-google/issues/19144
example: |
  ~ settings {
      + connection_pool_config {
          + connection_pooling_enabled = false
        }
    }
lookalike: |
  ~ settings {
      + connection_pool_config {
          + connection_pooling_enabled = true
        }
    }
