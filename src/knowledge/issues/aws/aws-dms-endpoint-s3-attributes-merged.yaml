id: aws-dms-endpoint-s3-attributes-merged
title: DMS folds the S3 settings into this string
types: [aws_dms_endpoint]
actions: [update]
match:
  - path: extra_connection_attributes
    before: { matches: '(bucketName|compressionType|csvRowDelimiter)=' }
explanation: >-
  For an S3 endpoint, DMS reports `s3_settings` and the extra attributes as one string, with its defaults added. Where
  the two disagree, an attribute that you wrote can be dropped.
remedy: Keep each setting in one place, best in an `aws_dms_s3_endpoint`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/19501
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/19667
  - https://github.com/hashicorp/terraform-provider-aws/issues/8807
example: |
  ~ extra_connection_attributes = "bucketName=lake;compressionType=NONE;" -> "dataFormat=parquet;"
lookalike: |
  ~ extra_connection_attributes = "heartbeatEnable=false;" -> "heartbeatEnable=true;"
