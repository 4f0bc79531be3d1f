id: ibm-pi-instance-user-data-in-place
title: New user data takes a new instance
types: [ibm_pi_instance]
actions: [update]
match:
  - path: pi_user_data
class: replacement
fixed: 1.63.0
warnIfVersionUnknown: true
explanation: >-
  User data is read only when the instance is created. These providers plan an update that changes the state and
  nothing else.
remedy: Replace the instance on purpose, or upgrade the provider, which plans that.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4901
example: |
  ~ pi_user_data = "b25l" -> "dHdv"
lookalike: |
  ~ pi_instance_name = "a" -> "b"
