id: aws-instance-cpu-options-replace
title: CPU options replace the instance
types: [aws_instance]
actions: [replace]
match:
  - path: cpu_options.core_count
    change: grows
  - path: cpu_options.core_count
    change: shrinks
  - path: cpu_options.threads_per_core
    before: [1, 2]
    after: [1, 2]
explanation: >-
  EC2 can change the core and thread counts of a stopped instance, but this provider version makes a new instance for it.
remedy: To keep the instance, change its CPU options in EC2 first and then write the same values in the configuration.
url: https://github.com/hashicorp/terraform-provider-aws/issues/39984
example: |
  # aws_instance.main must be replaced
  -/+ resource "aws_instance" "main" {
      ~ cpu_options {
          ~ core_count = 2 -> 4 # forces replacement
        }
    }
lookalike: |
  # aws_instance.main must be replaced
  -/+ resource "aws_instance" "main" {
      ~ ami = "ami-0aa1" -> "ami-0bb2" # forces replacement
    }
