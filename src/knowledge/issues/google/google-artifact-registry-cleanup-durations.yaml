id: google-artifact-registry-cleanup-durations
title: Cleanup ages come back in seconds
types: [google_artifact_registry_repository]
match:
  - path: cleanup_policies.condition.*_than
    same: duration
class: cosmetic
explanation: >-
  The API stores `30d` as `2592000s`. Policies are a set, so the whole policy is printed as removed and added again.
remedy: Write the age in seconds, or upgrade the provider to 6.44.0 or later.
url: https://github.com/e2b-dev/infra/pull/2738
alsoReported:
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/14451
example: |
  ~ cleanup_policies {
      ~ condition {
          ~ older_than = "2592000s" -> "30d"
        }
    }
lookalike: |
  ~ cleanup_policies {
      ~ condition {
          ~ older_than = "2592000s" -> "3d"
        }
    }
