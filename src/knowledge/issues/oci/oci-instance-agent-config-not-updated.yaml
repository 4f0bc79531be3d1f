id: oci-instance-agent-config-not-updated
title: Agent settings may not stick
types: [oci_core_instance]
actions: [update]
match:
  - path: agent_config.is_management_disabled
    before: false
    after: true
    where:
      - { at: plugins_config.name, after: { is: set }, orHidden: true }
  - path: agent_config.is_monitoring_disabled
    before: false
    after: true
    where:
      - { at: plugins_config.name, after: { is: set }, orHidden: true }
explanation: >-
  Changes to the Cloud Agent's switches on an existing instance are reported to apply without effect and to come back
  in the next plan. The switches overlap with the `plugins_config` blocks.
remedy: Make the switches and each plugin's `desired_state` agree, and check the instance afterwards.
url: https://github.com/oracle/terraform-provider-oci/issues/1476
example: |
  ~ agent_config {
      ~ is_management_disabled = false -> true
        # (2 unchanged blocks hidden)
    }
lookalike: |
  ~ agent_config {
      ~ is_management_disabled = true -> false
    }
