id: aws-instance-resize-changes-public-address
title: A resize stops the instance and changes its address
types: [aws_instance]
actions: [update]
match:
  - path: instance_type
    change: changed
    where:
      - { at: public_ip, before: { is: set } }
explanation: >-
  The instance is stopped and started. Unless its public address is an Elastic IP it gets another, and older providers
  leave records that use `public_ip` on the old one.
remedy: Attach an Elastic IP, or plan again after the apply.
url: https://github.com/hashicorp/terraform-provider-aws/issues/20651
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/38293
  - https://github.com/hashicorp/terraform-provider-aws/issues/21014
  - https://github.com/hashicorp/terraform-provider-aws/issues/40635
example: |
  ~ instance_type = "t3.micro" -> "t3.small"
    public_ip = "203.0.113.7"
lookalike: |
  ~ monitoring = false -> true
