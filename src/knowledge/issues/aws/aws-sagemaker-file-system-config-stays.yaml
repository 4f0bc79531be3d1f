id: aws-sagemaker-file-system-config-stays
title: SageMaker keeps a removed file system
types: [aws_sagemaker_user_profile, aws_sagemaker_domain]
actions: [update]
match:
  - path: '*_settings.custom_file_system_config'
    change: removed
explanation: >-
  Affected providers leave a removed block out of the update, and SageMaker keeps the old value. The file system stays
  available and the diff returns.
remedy: Upgrade the provider, or clear the setting with the AWS CLI.
url: https://github.com/hashicorp/terraform-provider-aws/issues/40182
example: |
  ~ user_settings {
      - custom_file_system_config {
          - efs_file_system_config {
              - file_system_id = "fs-0aa1" -> null
            }
        }
    }
lookalike: |
  ~ user_settings {
      ~ execution_role = "one" -> "two"
    }
