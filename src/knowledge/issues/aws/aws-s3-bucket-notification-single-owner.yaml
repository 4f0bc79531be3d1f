id: aws-s3-bucket-notification-single-owner
title: A bucket has one notification configuration
types: [aws_s3_bucket_notification]
actions: [update]
match:
  - path: '*.id'
    before: { matches: . }
    after: { matches: . }
  - path: '*.*_arn'
    before: { matches: . }
    after: { matches: . }
  - path: topic
    change: removed
    before: { is: set }
  - path: queue
    change: removed
    before: { is: set }
  - path: lambda_function
    change: removed
    before: { is: set }
class: real
explanation: >-
  Each `aws_s3_bucket_notification` replaces all the notifications of its bucket. If another resource or stack wrote the
  old one, applying really turns it off, and the two swap on every run.
remedy: Put all of a bucket's notifications in one resource.
url: https://github.com/hashicorp/terraform-provider-aws/issues/23951
example: |
  ~ queue {
      ~ id = "uploads" -> "exports"
    }
lookalike: |
  ~ queue {
      ~ filter_suffix = ".png" -> ".jpg"
    }
