id: aws-instance-stopped-public-ip
title: A stopped instance reports no public address
types: [aws_instance]
match:
  - path: associate_public_ip_address
    before: false
    after: true
    where:
      - { at: /instance_state, before: [stopped, stopping], orHidden: true }
explanation: >-
  The provider works this flag out from whether the instance has a public address now, and a stopped instance has none.
  If it was launched with `true`, nothing has changed and the replacement is needless.
remedy: Start the instance and plan again, or add `associate_public_ip_address` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/33775
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/37238
  - https://github.com/terraform-aws-modules/terraform-aws-ec2-instance/issues/357
example: |
  # aws_instance.main must be replaced
  -/+ resource "aws_instance" "main" {
      ~ associate_public_ip_address = false -> true # forces replacement
      ~ instance_state = "stopped" -> (known after apply)
    }
lookalike: |
  # aws_instance.main must be replaced
  -/+ resource "aws_instance" "main" {
      ~ associate_public_ip_address = false -> true # forces replacement
      ~ instance_state = "running" -> (known after apply)
    }
