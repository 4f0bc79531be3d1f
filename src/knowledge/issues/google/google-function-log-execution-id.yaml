id: google-function-log-execution-id
title: The API adds `LOG_EXECUTION_ID`
types: [google_cloudfunctions2_function]
match:
  - path: service_config.environment_variables.LOG_EXECUTION_ID
    before: true
    change: removed
class: server-default
fixed: 5.38.0
explanation: >-
  Since June 2024 Cloud Functions sets this variable on the functions it deploys. The provider tries to remove it, and
  the API sets it again.
remedy: Upgrade the provider, or add the variable to the configuration.
url: https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/issues/2403
alsoReported:
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/11092
example: |
  ~ service_config {
      ~ environment_variables = {
          - "LOG_EXECUTION_ID" = "true" -> null
        }
    }
lookalike: |
  ~ service_config {
      ~ environment_variables = {
          - "LOG_LEVEL" = "debug" -> null
        }
    }
