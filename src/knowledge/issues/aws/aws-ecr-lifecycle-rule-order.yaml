id: aws-ecr-lifecycle-rule-order
title: ECR sorts rules by priority
types: [aws_ecr_lifecycle_policy]
match:
  - path: policy.rules
    same: order
class: cosmetic
explanation: >-
  Rules apply in the order of `rulePriority`, and ECR returns them that way. Any other order in the document replaces
  the policy on every apply.
remedy: List the rules by ascending priority, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/5233
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/22639
example:
  before: { policy: '{"rules":[{"rulePriority":1,"description":"a"},{"rulePriority":2,"description":"b"}]}' }
  after: { policy: '{"rules":[{"rulePriority":2,"description":"b"},{"rulePriority":1,"description":"a"}]}' }
lookalike:
  before: { policy: '{"rules":[{"rulePriority":1,"description":"a"},{"rulePriority":2,"description":"b"}]}' }
  after: { policy: '{"rules":[{"rulePriority":1,"description":"b"},{"rulePriority":2,"description":"a"}]}' }
