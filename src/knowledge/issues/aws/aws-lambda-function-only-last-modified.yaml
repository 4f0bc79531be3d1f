id: aws-lambda-function-only-last-modified
title: Only `last_modified` is planned to change
types: [aws_lambda_function]
actions: [update]
match:
  - path: last_modified
    after: { is: unknown }
    where:
      - { at: source_code_hash, changed: false, orHidden: true }
      - { at: filename, changed: false, orHidden: true }
      - { at: image_uri, changed: false, orHidden: true }
      - { at: s3_bucket, changed: false, orHidden: true }
      - { at: s3_key, changed: false, orHidden: true }
      - { at: s3_object_version, changed: false, orHidden: true }
      - { at: architectures, changed: false, orHidden: true }
      - { at: environment, changed: false, orHidden: true }
      - { at: memory_size, changed: false, orHidden: true }
      - { at: timeout, changed: false, orHidden: true }
      - { at: runtime, changed: false, orHidden: true }
      - { at: layers, changed: false, orHidden: true }
      - { at: description, changed: false, orHidden: true }
      - { at: handler, changed: false, orHidden: true }
      - { at: role, changed: false, orHidden: true }
      - { at: vpc_config, changed: false, orHidden: true }
explanation: >-
  The provider marks this time as unknown when it thinks that the code or its source differs, even where the plan
  shows no such line. It is read-only, so `ignore_changes` has no effect on it.
remedy: >-
  If no other line changes, check that `source_code_hash` is the base64 SHA-256 of the package, or upgrade the
  provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/29085
alsoReported:
  - https://github.com/spring-media/terraform-aws-lambda/issues/62
example: |
  ~ last_modified = "2024-03-01T10:15:00.000+0000" -> (known after apply)
    # (20 unchanged attributes hidden)
lookalike: |
  ~ last_modified = "2024-03-01T10:15:00.000+0000" -> (known after apply)
  ~ s3_key = "v1.zip" -> "v2.zip"
