id: aws-s3-lifecycle-minimum-object-size
title: Small objects will stop being transitioned
types: [aws_s3_bucket_lifecycle_configuration]
actions: [update]
match:
  - path: transition_default_minimum_object_size
    before: varies_by_storage_class
    after: all_storage_classes_128K
class: real
explanation: >-
  This looks like a new default, but it changes the rules: objects under 128 KB no longer move to the Glacier classes.
  Configurations from before AWS changed its default hold the old value.
remedy: To keep the old behavior, write `transition_default_minimum_object_size = "varies_by_storage_class"`.
url: https://github.com/hashicorp/terraform-provider-aws/pull/41159
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/pull/39578
  - https://github.com/hashicorp/terraform-provider-aws/issues/41278
example: |
  ~ transition_default_minimum_object_size = "varies_by_storage_class" -> "all_storage_classes_128K"
lookalike: |
  ~ transition_default_minimum_object_size = "all_storage_classes_128K" -> "varies_by_storage_class"
