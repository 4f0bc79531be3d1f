id: aws-s3-object-version-id-null
title: The object has no version either way
types: [aws_s3_object]
match:
  - path: version_id
    before: { is: zero }
    after: 'null'
explanation: >-
  S3 reports the version of an object that was written without versioning either as nothing or as the word `null`. The
  object is the same.
remedy: >-
  Apply once, or refresh the state.
url: https://github.com/hashicorp/terraform-provider-aws/issues/44356
example: |
  ~ version_id = "" -> "null"
lookalike: |
  ~ version_id = "" -> "3HL4kqtJlcpXroDTDmJ"
