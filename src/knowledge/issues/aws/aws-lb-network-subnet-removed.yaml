id: aws-lb-network-subnet-removed
title: Removing a subnet replaces a network load balancer
types: [aws_lb, aws_alb]
actions: [replace]
match:
  - path: subnets
    change: removed
    after: { is: 'null' }
    where:
      - { at: /load_balancer_type, before: network, orHidden: true }
explanation: >-
  This provider version makes a new network load balancer to take a subnet away, with a new DNS name. Elastic IPs stay
  attached to the old one until it is gone.
remedy: To keep the load balancer, remove the subnet in AWS first and then from the configuration.
url: https://github.com/hashicorp/terraform-provider-aws/issues/41418
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/pull/45145
example: |
  # aws_lb.main must be replaced
  -/+ resource "aws_lb" "main" {
        load_balancer_type = "network"
      ~ subnets = [ # forces replacement
          - "subnet-0aa1",
            "subnet-0bb2",
        ]
    }
lookalike: |
  # aws_lb.main must be replaced
  -/+ resource "aws_lb" "main" {
        load_balancer_type = "application"
      ~ subnets = [ # forces replacement
          - "subnet-0aa1",
            "subnet-0bb2",
        ]
    }
