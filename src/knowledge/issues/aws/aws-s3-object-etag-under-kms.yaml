id: aws-s3-object-etag-under-kms
title: The ETag of a KMS-encrypted object isn't its MD5
types: [aws_s3_object, aws_s3_bucket_object]
actions: [update]
match:
  - path: etag
    after: { matches: '^[0-9a-f]{32}$' }
    where:
      - { at: server_side_encryption, before: { matches: ^aws:kms } }
explanation: >-
  `filemd5()` can never equal the ETag that S3 gives such an object. It is uploaded again on every apply, whether or not
  the file changed.
remedy: Use `source_hash` in place of `etag`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/6668
alsoReported:
  - https://github.com/terraform-aws-modules/terraform-aws-s3-bucket/issues/171
  - https://github.com/hashicorp/terraform/issues/6698
example: |
  ~ etag = "0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d" -> "9f8e7d6c9f8e7d6c9f8e7d6c9f8e7d6c"
    server_side_encryption = "aws:kms"
lookalike: |
  ~ etag = "0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d" -> "9f8e7d6c9f8e7d6c9f8e7d6c9f8e7d6c"
    server_side_encryption = "AES256"
