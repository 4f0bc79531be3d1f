id: aws-mq-broker-instance-type-replaces
title: Amazon MQ can resize a broker with a reboot
types: [aws_mq_broker]
actions: [replace]
match:
  - path: host_instance_type
    change: changed
  - path: auto_minor_version_upgrade
    change: changed
explanation: >-
  Older providers destroy the broker, with its queues, to change this. Amazon MQ can do it in place.
remedy: Upgrade the provider before you apply this.
url: https://github.com/hashicorp/terraform-provider-aws/issues/19874
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/pull/20661
example: |
  ~ host_instance_type = "mq.m5.large" -> "mq.m5.xlarge" # forces replacement
lookalike: |
  ~ host_instance_type = "mq.m5.large" -> "mq.m5.xlarge"
