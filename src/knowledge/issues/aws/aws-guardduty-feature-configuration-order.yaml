id: aws-guardduty-feature-configuration-order
title: GuardDuty returns these blocks in its own order
types:
  [
    aws_guardduty_detector_feature,
    aws_guardduty_organization_configuration_feature,
    aws_guardduty_member_detector_feature,
  ]
match:
  - path: additional_configuration
    same: order-of-shown
class: cosmetic
assumption: The blocks that change places have the same status, which a text plan may hide.
explanation: >-
  The provider compares `additional_configuration` by position, so any other order than GuardDuty's shows as a change of
  names on every plan.
remedy: Put the blocks in the order of the state, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/36400
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/44822
  - https://github.com/hashicorp/terraform-provider-aws/issues/44823
example: |
  ~ additional_configuration {
      ~ name = "EKS_ADDON_MANAGEMENT" -> "EC2_AGENT_MANAGEMENT" # forces replacement
        # (1 unchanged attribute hidden)
    }
  ~ additional_configuration {
      ~ name = "EC2_AGENT_MANAGEMENT" -> "EKS_ADDON_MANAGEMENT" # forces replacement
        # (1 unchanged attribute hidden)
    }
lookalike: |
  ~ additional_configuration {
      ~ name = "EKS_ADDON_MANAGEMENT" -> "EC2_AGENT_MANAGEMENT" # forces replacement
        # (1 unchanged attribute hidden)
    }
  ~ additional_configuration {
      ~ name = "EC2_AGENT_MANAGEMENT" -> "ECS_FARGATE_AGENT_MANAGEMENT" # forces replacement
        # (1 unchanged attribute hidden)
    }
