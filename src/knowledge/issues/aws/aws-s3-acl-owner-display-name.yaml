id: aws-s3-acl-owner-display-name
title: S3 doesn't always report the owner's display name
types: [aws_s3_bucket_acl]
match:
  - path: access_control_policy.owner.display_name
    before: { is: zero }
    where:
      - { at: id, changed: false, orHidden: true }
class: cosmetic
explanation: >-
  S3 identifies the owner by `id`, and may leave the display name out of its answer. The name grants nothing.
remedy: >-
  Remove `display_name` from the configuration.
url: https://github.com/hashicorp/terraform-provider-aws/issues/43584
example: |
  ~ access_control_policy {
      ~ owner {
          + display_name = "storage"
            id = "79a5"
        }
    }
lookalike: |
  ~ access_control_policy {
      ~ owner {
          + display_name = "storage"
          ~ id = "79a5" -> "c4c1"
        }
    }
