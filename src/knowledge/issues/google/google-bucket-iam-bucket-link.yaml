id: google-bucket-iam-bucket-link
title: One bucket by name and by link
types: [google_storage_bucket_iam_member, google_storage_bucket_iam_binding, google_storage_bucket_iam_policy]
match:
  - path: bucket
    before: { matches: '(^|^b/|/b/)(?<name>[\w.-]+)$' }
    after: { matches: '(^|^b/|/b/){{name}}$' }
class: cosmetic
explanation: >-
  The state writes the bucket as `b/NAME`, and the configuration gives its name or self link. Replacing the grant takes
  the access away for a moment and gives it back.
remedy: Pass the bucket's `name`, and upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-google/issues/5938
example: |
  ~ bucket = "b/acme-logs" -> "https://www.googleapis.com/storage/v1/b/acme-logs" # forces replacement
lookalike: |
  ~ bucket = "b/acme-logs" -> "acme-audit" # forces replacement
