id: ibm-iam-policy-account-management-ignored
title: Turning on `account_management` isn't applied
types: [ibm_iam_access_group_policy]
actions: [update]
match:
  - path: account_management
    before: false
    after: true
alerts: [silently-ignored]
fixed: 1.11.0
explanation: >-
  These providers don't update the policy when only this flag changes, so the group doesn't get the access.
remedy: Upgrade the provider, or replace the policy.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1551
example: |
  ~ account_management = false -> true
lookalike: |
  ~ description = "a" -> "b"
