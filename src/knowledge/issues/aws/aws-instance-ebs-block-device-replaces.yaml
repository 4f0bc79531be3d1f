id: aws-instance-ebs-block-device-replaces
title: Inline volumes replace the instance
types: [aws_instance, aws_spot_instance_request]
actions: [replace]
match:
  - path: ebs_block_device
    change: added
    where:
      - { at: /ami, changed: false, orHidden: true }
    after: { has: { device_name: { matches: . } } }
  - path: ebs_block_device
    change: removed
    where:
      - { at: /ami, changed: false, orHidden: true }
    before: { has: { device_name: { matches: . } } }
explanation: >-
  `ebs_block_device` stands for all the extra volumes of the instance, and a difference in them can force a replacement.
  Volumes that come from the image or from an `aws_volume_attachment` count too, so the diff can return after every
  apply.
remedy: >-
  Manage extra volumes with `aws_ebs_volume` and `aws_volume_attachment`, or add `ebs_block_device` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/21806
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/72
  - https://github.com/hashicorp/terraform-provider-aws/issues/21396
  - https://github.com/hashicorp/terraform-provider-aws/issues/7796
  - https://github.com/hashicorp/terraform-provider-aws/issues/14344
  - https://github.com/terraform-aws-modules/terraform-aws-ec2-instance/issues/374
  - https://github.com/terraform-aws-modules/terraform-aws-ec2-instance/issues/401
  - https://github.com/hashicorp/terraform-provider-aws/issues/68
  - https://github.com/hashicorp/terraform-provider-aws/issues/32712
example: |
  # aws_instance.main must be replaced
  -/+ resource "aws_instance" "main" {
        ami = "ami-0aa1"
      - ebs_block_device { # forces replacement
          - device_name = "/dev/sdf" -> null
          - volume_size = 50 -> null
        }
    }
lookalike: |
  # aws_instance.main must be replaced
  -/+ resource "aws_instance" "main" {
      ~ ami = "ami-0aa1" -> "ami-0bb2" # forces replacement
      - ebs_block_device { # forces replacement
          - device_name = "/dev/sdf" -> null
          - volume_size = 50 -> null
        }
    }
