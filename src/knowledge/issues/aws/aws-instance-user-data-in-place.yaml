id: aws-instance-user-data-in-place
title: New user data restarts the instance and doesn't run
types: [aws_instance]
actions: [update]
match:
  - path: user_data
    change: changed
  - path: user_data_base64
    change: changed
explanation: >-
  Since provider 4 a change of user data stops the instance, stores the new text and starts it again. By default
  cloud-init runs user data on the first boot only, so you get the downtime and not the script's effect.
remedy: Set `user_data_replace_on_change = true` if the script has to run, or ignore changes to it.
url: https://github.com/hashicorp/terraform-provider-aws/issues/23315
alsoReported:
  - https://github.com/cloudposse/terraform-aws-ec2-instance/issues/132
example: |
  ~ user_data = "echo one" -> "echo two"
lookalike: |
  ~ key_name = "echo one" -> "echo two"
