id: ibm-code-engine-default-probes
title: An app without probes is given default ones
types: [ibm_code_engine_app]
actions: [update]
match:
  - path: probe_readiness
    change: removed
    before: { only: { failure_threshold: [0, 1], interval: [0, 10], timeout: [0, 1], type: tcp } }
  - path: probe_liveness
    change: removed
    before: { only: {} }
  - path: probe_readiness
    change: removed
    before: { only: {} }
class: server-default
explanation: >-
  With no probe configured, the API still reports one: empty, or the default TCP readiness check. The provider plans
  to remove it on every run.
remedy: Write the probes as the state has them, or ignore changes to both blocks.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6330
example: |
  - probe_readiness {
      - failure_threshold = 1 -> null
      - interval = 10 -> null
      - timeout = 1 -> null
      - type = "tcp" -> null
    }
lookalike: |
  - probe_readiness {
      - failure_threshold = 1 -> null
      - interval = 10 -> null
      - path = "/ready" -> null
      - timeout = 1 -> null
      - type = "http" -> null
    }
