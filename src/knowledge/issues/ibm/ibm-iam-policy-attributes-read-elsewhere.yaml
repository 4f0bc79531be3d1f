id: ibm-iam-policy-attributes-read-elsewhere
title: Standard attributes are read back into their own arguments
types: [ibm_iam_access_group_policy, ibm_iam_service_policy, ibm_iam_user_policy, ibm_iam_trusted_profile_policy]
match:
  - path: resources.attributes.region
    change: added
  - path: resources.attributes.serviceType
    change: added
  - path: resources.attributes.resource
    change: added
explanation: >-
  The provider reads keys such as `region`, `serviceType` and `resource` into arguments of their own. Written under
  `attributes`, they are reported to show as a change in every plan.
remedy: Use the `region`, `service_type` and `resource` arguments, or `resource_attributes` blocks.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3192
alsoReported:
  - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4215
example: |
  ~ resources {
      ~ attributes = {
          + "region" = "eu-de"
        }
    }
lookalike: |
  ~ resources {
      ~ attributes = {
          + "namespace" = "web"
        }
    }
