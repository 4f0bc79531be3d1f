id: ibm-database-group-block-added
title: A new `group` block is planned even if it matches
types: [ibm_database]
actions: [update]
match:
  - path: group
    change: added
    where:
      - { at: /group, before: { is: empty } }
explanation: >-
  The provider doesn't read `group` back, so writing one is an update even when the deployment already has that
  allocation. Moving to it from `members_*` arguments is reported to fail as unprocessable.
remedy: Compare the values with the `groups` attribute to see whether anything will be scaled.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5285
alsoReported:
  - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3964
example: |
  + group {
      + group_id = "member"
    }
lookalike: |
  ~ name = "a" -> "b"
