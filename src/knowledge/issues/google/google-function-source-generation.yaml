id: google-function-source-generation
title: The API fills in the source's generation
types: [google_cloudfunctions2_function]
match:
  - path: build_config.source.storage_source.generation
    before: { is: set }
    after: { is: zero }
class: server-default
assumption: The source object hasn't been overwritten since the last build.
fixed: 5.42.0
explanation: >-
  The API reports the generation of the archive that it built from. The configuration has none, so every apply rebuilds
  the function to remove it.
remedy: Upgrade the provider, or pass the bucket object's `generation`.
url: https://github.com/hashicorp/terraform-provider-google/issues/15249
alsoReported:
  - https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/issues/1539
  - https://github.com/GoogleCloudPlatform/terraform-google-cloud-functions/issues/64
example: |
  ~ build_config {
      ~ source {
          ~ storage_source {
              - generation = 1700000000000001 -> null
            }
        }
    }
lookalike: |
  ~ build_config {
      ~ source {
          ~ storage_source {
              ~ generation = 1700000000000001 -> 1700000000000002
            }
        }
    }
