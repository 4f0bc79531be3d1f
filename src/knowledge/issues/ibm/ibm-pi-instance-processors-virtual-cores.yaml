id: ibm-pi-instance-processors-virtual-cores
title: Changing processors is known to fail
types: [ibm_pi_instance]
actions: [update]
match:
  - path: pi_processors
    change: changed
alerts: [apply-may-fail]
explanation: >-
  The provider sends a virtual core count along with a new processor count. A workspace that may not set custom virtual
  cores rejects the request with a 400. The report dates from Terraform 1.0 and names no release with a fix.
remedy: Use a recent provider, or resize the instance in the console and then write the new count in the configuration.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2939
example: |
  ~ pi_processors = 1 -> 2
lookalike: |
  ~ pi_instance_name = "erp" -> "erp-1"
