id: google-folder-iam-bare-number
title: A folder's number and its name
types: [google_folder_iam_policy, google_folder_iam_*]
match:
  - path: folder
    before: { matches: '^(folders/)?(?<number>\d+)$' }
    after: { matches: '^(folders/)?{{number}}$' }
class: cosmetic
explanation: >-
  An import by number stores the folder without `folders/`. It is the same folder, but the replacement takes the
  grants away before it makes them again.
remedy: Import with the `folders/` prefix, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-google/issues/4971
alsoReported:
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/2744
example: |
  ~ folder = "481516234200" -> "folders/481516234200" # forces replacement
lookalike: |
  ~ folder = "481516234200" -> "folders/991516234200" # forces replacement
