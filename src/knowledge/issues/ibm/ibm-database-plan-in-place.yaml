id: ibm-database-plan-in-place
title: A database's plan can't be changed
types: [ibm_database]
actions: [update]
match:
  - path: plan
    change: changed
class: replacement
fixed: 1.37.0
warnIfVersionUnknown: true
explanation: Another plan takes a new deployment. These providers show it as an update.
remedy: Restore a backup into a new deployment on the other plan.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/3332
example: |
  ~ plan = "standard" -> "enterprise"
lookalike: |
  ~ name = "a" -> "b"
