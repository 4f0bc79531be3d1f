id: aws-elb-instances-attachment-fight
title: '`instances` removes instances attached elsewhere'
types: [aws_elb]
actions: [update]
match:
  - path: instances
    change: removed
explanation: >-
  The list owns all of the load balancer's instances. Any that an `aws_elb_attachment` or an Auto Scaling group added
  are taken out of service, and put back by the next apply.
remedy: Use either `instances` or attachments for one load balancer.
url: https://github.com/hashicorp/terraform/issues/21952
example: |
  ~ instances = [
      - "i-0aa1",
        "i-0bb2",
    ]
lookalike: |
  ~ instances = [
      + "i-0aa1",
        "i-0bb2",
    ]
