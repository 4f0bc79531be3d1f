id: aws-instance-ebs-optimized-unset
title: '`ebs_optimized` was set outside the configuration'
types: [aws_instance]
actions: [replace]
match:
  - path: ebs_optimized
    before: true
    after: { is: zero }
explanation: >-
  The instance has the flag on, often because it was imported or resized in the console, and the configuration leaves it
  off. Current instance types are EBS-optimized whatever the flag says, yet the provider replaces the instance over it.
remedy: Write `ebs_optimized = true` to match the instance.
url: https://github.com/hashicorp/terraform-provider-aws/issues/11878
alsoReported:
  - https://github.com/hashicorp/terraform/issues/27594
example: |
  # aws_instance.main must be replaced
  -/+ resource "aws_instance" "main" {
      - ebs_optimized = true -> null # forces replacement
    }
lookalike: |
  # aws_instance.main must be replaced
  -/+ resource "aws_instance" "main" {
      ~ ebs_optimized = false -> true # forces replacement
    }
