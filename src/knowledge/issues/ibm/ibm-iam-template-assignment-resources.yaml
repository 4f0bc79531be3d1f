id: ibm-iam-template-assignment-resources
title: An assignment with no resources stays unknown
types: [ibm_iam_trusted_profile_template_assignment]
actions: [update]
match:
  - path: resources
    before: { is: empty }
    after: { is: unknown }
class: server-default
fixed: 2.0.0
explanation: >-
  `resources` is a read-only list of what the assignment created. When it is empty these providers leave it unset, and
  every plan shows it as still to be computed.
remedy: Upgrade the provider.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6216
example: |
  + resources = (known after apply)
lookalike: |
  ~ template_version = 1 -> 2
