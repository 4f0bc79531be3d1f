id: aws-elb-listener-protocol-case
title: A protocol in another case
types: [aws_elb]
match:
  - path: listener.*_protocol
    same: case
class: cosmetic
explanation: The provider stores a classic load balancer's protocols in lower case. AWS accepts either.
remedy: Write the protocols in lower case.
url: https://github.com/hashicorp/terraform/issues/2242
example: |
  ~ listener {
      ~ lb_protocol = "tcp" -> "TCP"
    }
lookalike: |
  ~ listener {
      ~ lb_protocol = "tcp" -> "HTTP"
    }
