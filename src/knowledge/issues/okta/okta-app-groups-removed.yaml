id: okta-app-groups-removed
title: The application drops groups assigned by another resource
types: [okta_app_oauth, okta_app_saml, okta_app_bookmark, okta_app_swa, okta_app_auto_login]
actions: [update]
match:
  - path: groups
    change: removed
  - path: users
    change: removed
class: real
explanation: >-
  The application's own `groups` and `users` are authoritative. Assignments from `okta_app_group_assignment` are
  removed, and those people lose access until the next apply.
remedy: Add `groups` and `users` to `ignore_changes`, or upgrade to a provider that no longer has them.
url: https://github.com/okta/terraform-provider-okta/issues/71
alsoReported:
  - https://github.com/articulate/terraform-provider-okta/issues/363
  - https://github.com/okta/terraform-provider-okta/issues/564
example: |
  ~ groups = [
      - "00g1a2b3c4d5e6f7g8h9",
    ]
lookalike: |
  ~ groups = [
      + "00g1a2b3c4d5e6f7g8h9",
    ]
