id: aws-instance-network-interface-already-primary
title: This is the interface that the instance already has
types: [aws_instance]
match:
  - path: network_interface
    change: added
    after:
      {
        has:
          {
            device_index: 0,
            delete_on_termination: { is: zero },
            network_interface_id: { matches: ^(?<eni>eni-\w+)$ },
          },
      }
    where:
      - { at: /primary_network_interface_id, before: { matches: '^{{eni}}$' } }
class: cosmetic
explanation: >-
  The provider doesn't read `network_interface` blocks on import, or for an interface that EC2 created. Writing down the
  primary interface then looks like a new one and forces a replacement.
remedy: Use `primary_network_interface` on a provider that has it, or add `network_interface` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/37030
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/pull/43953
example: |
  # aws_instance.main must be replaced
  -/+ resource "aws_instance" "main" {
      ~ primary_network_interface_id = "eni-0aa1" -> (known after apply)
      + network_interface { # forces replacement
          + delete_on_termination = false
          + device_index = 0
          + network_interface_id = "eni-0aa1"
        }
    }
lookalike: |
  # aws_instance.main must be replaced
  -/+ resource "aws_instance" "main" {
      ~ primary_network_interface_id = "eni-0aa1" -> (known after apply)
      + network_interface { # forces replacement
          + delete_on_termination = false
          + device_index = 0
          + network_interface_id = "eni-0bb2"
        }
    }
