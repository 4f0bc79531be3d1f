id: ibm-iam-policy-template-committed
title: A committed policy template can't be edited
types: [ibm_iam_policy_template, ibm_iam_policy_template_version]
actions: [update]
match:
  - path: policy
    where:
      - { at: /committed, before: true }
class: replacement
alerts: [apply-may-fail]
explanation: >-
  A template version is frozen once it is committed. The provider plans the edit in place, and the apply fails.
remedy: Add a new `ibm_iam_policy_template_version` with the change.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6213
alsoReported:
  - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6167
example: |
  ~ policy {
      ~ roles = [
            "Viewer",
          + "Editor",
        ]
    }
    committed = true
lookalike: |
  ~ committed = false -> true
  ~ policy {
      ~ roles = [
            "Viewer",
          + "Editor",
        ]
    }
