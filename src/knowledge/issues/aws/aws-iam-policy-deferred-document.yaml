id: aws-iam-policy-deferred-document
title: The policy is unknown because its document is read late
types: [aws_iam_policy, aws_iam_role_policy, aws_s3_bucket_policy, aws_sqs_queue_policy, aws_sns_topic_policy]
actions: [update]
match:
  - path: policy
    before: { is: set }
    after: { is: unknown }
explanation: >-
  An `aws_iam_policy_document` that refers to a resource with any pending change is only read during the apply. The
  whole policy then shows as unknown, though it often comes out the same.
remedy: Apply the other change first to see the real diff, or build the policy with `jsonencode`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/14892
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/14164
  - https://github.com/hashicorp/terraform-provider-aws/issues/32166
  - https://github.com/hashicorp/terraform-provider-aws/issues/21192
example: |
  ~ policy = jsonencode(
        {
          - Version = "2012-10-17"
        }
    ) -> (known after apply)
lookalike: |
  ~ tags = {
      + "Team" = "web"
    }
