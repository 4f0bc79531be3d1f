id: google-bucket-object-different-hash
title: The local file differs from the uploaded one
types: [google_storage_bucket_object]
match:
  - path: detect_md5hash
    after: different hash
class: real
explanation: >-
  The words "different hash" mean that the file's MD5 at plan time isn't the object's. That also happens when the file
  is missing on this machine, or is an archive rebuilt with new timestamps. A file that changes during the apply can
  end it with "inconsistent final plan".
remedy: Build the file before planning and keep it for the apply, or put its hash in the object's name.
url: https://github.com/hashicorp/terraform-provider-google/issues/18618
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/25181
  - https://github.com/hashicorp/terraform-provider-google/issues/25919
  - https://github.com/nix-community/terraform-nixos/issues/72
example: |
  ~ detect_md5hash = "1B2M2Y8AsgTpgAmY7PhCfg==" -> "different hash" # forces replacement
lookalike: |
  ~ content_type = "text/plain" -> "text/html" # forces replacement
