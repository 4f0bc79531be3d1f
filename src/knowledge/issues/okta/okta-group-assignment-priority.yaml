id: okta-group-assignment-priority
title: Okta renumbers group assignments
types: [okta_app_group_assignment, okta_app_group_assignments]
actions: [update]
match:
  - path: priority
    before: { is: set }
  - path: group.priority
    before: { is: set }
explanation: >-
  Okta numbers an application's group assignments itself, and shifts them as groups come and go. The order decides which
  group's profile a user gets, and a number that Okta doesn't accept returns on each plan.
remedy: >-
  Leave `priority` out and ignore changes to it, or number all groups without gaps in one `okta_app_group_assignments`.
url: https://github.com/okta/terraform-provider-okta/issues/377
alsoReported:
  - https://github.com/okta/terraform-provider-okta/issues/1088
  - https://github.com/okta/terraform-provider-okta/issues/71
example: |
  - priority = 3 -> null
lookalike: |
  ~ retain_assignment = false -> true
