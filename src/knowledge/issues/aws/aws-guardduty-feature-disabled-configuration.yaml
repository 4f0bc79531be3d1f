id: aws-guardduty-feature-disabled-configuration
title: GuardDuty lists the options that are off, too
types:
  [
    aws_guardduty_detector_feature,
    aws_guardduty_organization_configuration_feature,
    aws_guardduty_member_detector_feature,
  ]
match:
  - path: additional_configuration
    change: removed
    before: { only: { name: { is: set }, status: DISABLED } }
  - path: additional_configuration
    change: removed
    before: { only: { name: { is: set }, auto_enable: NONE } }
class: server-default
explanation: >-
  GuardDuty returns every option of a feature, including those that AWS added later. The provider plans to remove the
  ones that aren't configured, and they come back.
remedy: Add a block for the option, switched off.
url: https://github.com/hashicorp/terraform-provider-aws/issues/36695
example: |
  - additional_configuration { # forces replacement
      - name = "EC2_AGENT_MANAGEMENT" -> null # forces replacement
      - status = "DISABLED" -> null
    }
lookalike: |
  - additional_configuration { # forces replacement
      - name = "EC2_AGENT_MANAGEMENT" -> null # forces replacement
      - status = "ENABLED" -> null
    }
