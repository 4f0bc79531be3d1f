id: aws-network-acl-protocol-spelling
title: One protocol, by name and by number
types: [aws_network_acl_rule, aws_network_acl, aws_default_network_acl]
match:
  - path: '**.protocol'
    synonyms: [['-1', all], ['6', tcp], ['17', udp], ['1', icmp]]
class: cosmetic
explanation: >-
  EC2 takes a protocol's name or its number and reports only one of them. A provider that compares the two as text plans
  the rule again on every run.
remedy: Write the form that the state holds.
url: https://github.com/hashicorp/terraform/issues/13012
example: |
  ~ protocol = "all" -> "-1"
lookalike: |
  ~ protocol = "tcp" -> "-1"
