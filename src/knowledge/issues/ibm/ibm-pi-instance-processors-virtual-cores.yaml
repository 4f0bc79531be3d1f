id: ibm-pi-instance-processors-virtual-cores
title: Changing processors has been known to fail
types: [ibm_pi_instance]
actions: [update]
match:
  - path: pi_processors
    change: changed
alerts: [apply-may-fail]
fixed: 1.30.0
warnIfVersionUnknown: true
explanation: >-
  Older providers send a virtual core count along with a new processor count. A workspace that may not set custom
  virtual cores rejects the request with a 400. From 1.30.0 the provider checks for that capability first.
remedy: >-
  Use provider 1.30.0 or later, or resize the instance in the console and then write the new count in the
  configuration.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2939
example: |
  ~ pi_processors = 1 -> 2
lookalike: |
  ~ pi_instance_name = "erp" -> "erp-1"
