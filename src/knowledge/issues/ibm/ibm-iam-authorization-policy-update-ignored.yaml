id: ibm-iam-authorization-policy-update-ignored
title: An authorization policy isn't updated
types: [ibm_iam_authorization_policy]
actions: [update]
match:
  - path: roles
  - path: description
alerts: [silently-ignored]
fixed: 1.76.0
explanation: >-
  These providers have no update for an authorization policy. The plan shows the change, and the service keeps its old
  access.
remedy: Upgrade the provider, or replace the policy on purpose.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4016
example: |
  ~ roles = [
        "Reader",
      + "Writer",
    ]
lookalike: |
  ~ source_service_name = "is" -> "kms" # forces replacement
