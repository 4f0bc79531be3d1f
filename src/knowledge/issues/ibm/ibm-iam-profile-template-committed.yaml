id: ibm-iam-profile-template-committed
title: A committed trusted profile template can't be edited
types: [ibm_iam_trusted_profile_template]
actions: [update]
match:
  - path: policy_template_references
    where:
      - { at: /committed, before: true }
  - path: profile
    where:
      - { at: /committed, before: true }
class: replacement
alerts: [apply-may-fail]
explanation: >-
  The provider plans a change to the profile or its policies in place, and IAM refuses it once the version is
  committed.
remedy: Create a new version of the template, and assign that.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6214
example: |
  - policy_template_references {
      - id = "policyTemplate-a" -> null
      - version = "1" -> null
    }
  + policy_template_references {
      + id = "policyTemplate-b"
      + version = "1"
    }
    committed = true
lookalike: |
  ~ committed = false -> true
  + policy_template_references {
      + id = "policyTemplate-b"
      + version = "1"
    }
