id: aws-instance-elastic-ip-public-flag
title: An Elastic IP makes the public address flag read true
types: [aws_instance]
match:
  - path: associate_public_ip_address
    before: true
    after: false
explanation: >-
  The provider reads this flag as `true` whenever the instance has a public address, an Elastic IP included. An instance
  launched with `false` and then given an Elastic IP is replaced on every apply.
remedy: If the address is an Elastic IP, leave the argument out or add it to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/37318
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/227
  - https://github.com/terraform-aws-modules/terraform-aws-ec2-instance/issues/269
  - https://github.com/terraform-aws-modules/terraform-aws-ec2-instance/issues/19
  - https://github.com/hashicorp/terraform/issues/10568
example: |
  # aws_instance.main must be replaced
  -/+ resource "aws_instance" "main" {
      ~ associate_public_ip_address = true -> false # forces replacement
    }
lookalike: |
  # aws_instance.main must be replaced
  -/+ resource "aws_instance" "main" {
      ~ associate_public_ip_address = false -> true # forces replacement
    }
