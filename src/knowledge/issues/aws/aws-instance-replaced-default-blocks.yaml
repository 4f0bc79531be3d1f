id: aws-instance-replaced-default-blocks
title: Launch defaults that the new instance gets too
types: [aws_instance, aws_spot_instance_request]
actions: [replace]
match:
  - path: credit_specification
    change: removed
    before: { only: { cpu_credits: unlimited } }
    where:
      - { at: /instance_type, after: { matches: '^t[34]' }, orHidden: true }
  - path: credit_specification
    change: removed
    before: { only: { cpu_credits: standard } }
    where:
      - { at: /instance_type, after: { matches: ^t2 }, orHidden: true }
  - path: capacity_reservation_specification
    change: removed
    before: { only: { capacity_reservation_preference: open } }
  - path: maintenance_options
    change: removed
    before: { only: { auto_recovery: default } }
  - path: private_dns_name_options
    change: removed
    before: { only: { hostname_type: ip-name } }
  - path: enclave_options
    change: removed
    before: { only: { enabled: { is: zero } } }
class: server-default
assumption: These blocks hold what EC2 chose at launch, and the account's defaults are the usual ones.
explanation: >-
  The provider records launch settings that the configuration never mentions, such as the CPU credit mode. A replacement
  prints them as removed, and EC2 fills them in again for the new instance.
remedy: 'Look at the line marked `forces replacement`: these blocks are not the cause.'
url: https://github.com/terraform-aws-modules/terraform-aws-ec2-instance/issues/445
example: |
  # aws_instance.main must be replaced
  -/+ resource "aws_instance" "main" {
      ~ ami = "ami-0aa1" -> "ami-0bb2" # forces replacement
        instance_type = "t3.small"
      - credit_specification {
          - cpu_credits = "unlimited" -> null
        }
    }
lookalike: |
  # aws_instance.main must be replaced
  -/+ resource "aws_instance" "main" {
      ~ ami = "ami-0aa1" -> "ami-0bb2" # forces replacement
        instance_type = "t2.small"
      - credit_specification {
          - cpu_credits = "unlimited" -> null
        }
    }
