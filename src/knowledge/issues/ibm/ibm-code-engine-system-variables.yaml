id: ibm-code-engine-system-variables
title: Code Engine adds its own environment variables
types: [ibm_code_engine_app, ibm_code_engine_job]
actions: [update]
match:
  - path: run_env_variables
    change: removed
    before: { has: { name: { matches: '^CE_(API_BASE_URL|APP|DOMAIN|PROJECT_ID|REGION|SUBDOMAIN|JOB)$' } } }
class: server-default
explanation: >-
  The service gives each workload variables that start with `CE_`, and used to list them among the configured ones. It
  sets them whatever the request says.
remedy: Upgrade the provider.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4719
alsoReported:
  - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5212
example: |
  - run_env_variables {
      - name = "CE_SUBDOMAIN" -> null
      - type = "literal" -> null
      - value = "x" -> null
    }
lookalike: |
  - run_env_variables {
      - name = "LOG_LEVEL" -> null
      - type = "literal" -> null
      - value = "x" -> null
    }
