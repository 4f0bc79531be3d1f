id: google-function-source-generation
title: The API fills in the source's generation
types: [google_cloudfunctions2_function]
match:
  - path: build_config.source.storage_source.generation
    before: { is: set }
    after: { is: zero }
fixed: 5.42.0
explanation: >-
  The API reports the generation of the archive that it built from. If the configuration has none, every apply rebuilds
  the function to remove it, and deploys whatever the object holds by then.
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
