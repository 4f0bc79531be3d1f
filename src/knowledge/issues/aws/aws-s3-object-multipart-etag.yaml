id: aws-s3-object-multipart-etag
title: A multipart upload's ETag is not an MD5
types: [aws_s3_object, aws_s3_bucket_object]
actions: [update]
match:
  - path: etag
    before: { matches: '^[0-9a-f]{32}-\d+$' }
    after: { matches: '^[0-9a-f]{32}$' }
explanation: >-
  A large object is uploaded in parts, and its ETag then never equals `filemd5()`. The file is uploaded on every apply,
  and the plan can't show whether it changed.
remedy: Use `source_hash` in place of `etag`.
url: https://github.com/hashicorp/terraform-provider-aws/pull/23528
example: |
  ~ etag = "0cc175b9c0f1b6a831c399e269772661-4" -> "92eb5ffee6ae2fec3ad71c777531578f"
lookalike: |
  ~ etag = "0cc175b9c0f1b6a831c399e269772661" -> "92eb5ffee6ae2fec3ad71c777531578f"
