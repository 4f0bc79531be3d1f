id: google-function-archive-same-name
title: New code under the old name isn't deployed
types: [google_storage_bucket_object]
match:
  - path: detect_md5hash
    change: changed
    where:
      - { at: name, changed: false, after: { matches: '\.zip$' } }
explanation: >-
  If this archive is the source of a Cloud Function, the function refers to it by name and sees no change. The upload
  succeeds and the old code keeps running.
remedy: Put the archive's hash in the object's name.
url: https://github.com/hashicorp/terraform-provider-google/issues/1938
alsoReported:
  - https://github.com/terraform-google-modules/terraform-google-event-function/issues/32
  - https://github.com/terraform-google-modules/terraform-google-event-function/issues/103
example: |
  ~ detect_md5hash = "0TPZXY07IZeI84RrW+VH2w==" -> "different hash" # forces replacement
    name = "function.zip"
lookalike: |
  ~ detect_md5hash = "0TPZXY07IZeI84RrW+VH2w==" -> "different hash" # forces replacement
    name = "index.html"
