id: google-iam-member-case
title: IAM keeps an account's own capitals
types: [google_folder_iam_binding, google_*_iam_binding, google_*_iam_member]
match:
  - path: member*
    same: case
    after: { matches: '^(user|group|serviceAccount|domain):' }
class: cosmetic
explanation: >-
  IAM ignores case in the address of a user or group, and answers with the spelling that the account was created with.
  The same principal holds the role before and after.
remedy: Write the address as the state has it, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-google/issues/3880
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/4276
  - https://github.com/hashicorp/terraform-provider-google/issues/5107
example: |
  ~ members = [
      - "user:Ana.Lopez@example.com",
      + "user:ana.lopez@example.com",
    ]
lookalike: |
  ~ members = [
      - "user:Ana.Lopez@example.com",
      + "user:ana.lopes@example.com",
    ]
