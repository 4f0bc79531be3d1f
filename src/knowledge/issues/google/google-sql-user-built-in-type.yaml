id: google-sql-user-built-in-type
title: The built-in user type isn't returned
types: [google_sql_user]
match:
  - path: type
    before: { is: zero }
    after: BUILT_IN
  - path: type
    before: BUILT_IN
    after: { is: zero }
class: server-default
explanation: >-
  A user with no type is a built-in user, and Cloud SQL leaves that type out of its answers. Older providers replace
  the user over the difference.
remedy: Upgrade the provider to 3.82.0 or later, or leave `type` out.
url: https://github.com/hashicorp/terraform-provider-google/issues/9751
alsoReported:
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/5095
example: |
  + type = "BUILT_IN" # forces replacement
lookalike: |
  + type = "CLOUD_IAM_USER" # forces replacement
