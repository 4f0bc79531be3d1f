id: ibm-iam-policy-platform-service
title: Two ways to name the account management services
types: [ibm_iam_access_group_policy, ibm_iam_service_policy, ibm_iam_user_policy, ibm_iam_trusted_profile_policy]
actions: [update]
match:
  - path: account_management
    before: true
    after: false
    where:
      - { at: /resources.service_type, after: platform_service }
explanation: >-
  `service_type = "platform_service"` and `account_management = true` make the same policy. The provider reads it back
  as the flag, and plans to clear that on every run.
remedy: Write `account_management = true` in place of the `resources` block.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6798
example: |
  ~ account_management = true -> false
    resources {
        service_type = "platform_service"
    }
lookalike: |
  ~ account_management = true -> false
    resources {
        service_type = "service"
    }
