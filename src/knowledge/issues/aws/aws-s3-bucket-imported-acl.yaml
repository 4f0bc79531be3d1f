id: aws-s3-bucket-imported-acl
title: The default ACL overwrites an imported bucket's grants
types: [aws_s3_bucket]
actions: [update]
match:
  - path: acl
    before: { is: zero }
    after: private
class: real
explanation: >-
  Import doesn't read the ACL, so the next plan sets the default. Applying really resets the bucket to private and drops
  its grants, or fails if the bucket has ACLs disabled.
remedy: Check the bucket's grants first, or add `acl` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/6193
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/17791
  - https://github.com/hashicorp/terraform-provider-aws/issues/22271
example: |
  + acl = "private"
lookalike: |
  ~ acl = "public-read" -> "private"
