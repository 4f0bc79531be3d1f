id: aws-dynamodb-table-replica-default-key
title: A replica's default key is not read back
types: [aws_dynamodb_table]
actions: [update]
match:
  - path: replica.kms_key_arn
    before: { is: zero }
    after: { is: set }
explanation: >-
  The provider records no key for a replica that uses the AWS managed one. If this ARN is that key, the diff returns
  on every plan, and each apply can recreate the replica.
remedy: >-
  Leave `kms_key_arn` out for the AWS managed key.
url: https://github.com/hashicorp/terraform-provider-aws/issues/29636
example: |
  ~ replica {
      + kms_key_arn = "arn:aws:kms:us-east-2:111122223333:key/1a2b"
        region_name = "us-east-2"
    }
lookalike: |
  ~ replica {
      ~ propagate_tags = false -> true
        region_name = "us-east-2"
    }
