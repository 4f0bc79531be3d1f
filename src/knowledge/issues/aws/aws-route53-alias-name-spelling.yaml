id: aws-route53-alias-name-spelling
title: Route 53 normalizes an alias target
types: [aws_route53_record]
match:
  - path: alias.name
    same: case
  - path: alias.name
    same: trailing-dot
class: cosmetic
explanation: >-
  Route 53 stores names in lower case with a final dot. A load balancer with capitals in its name has them in its
  `dns_name`, so the two never matched.
remedy: Wrap the name in `lower()`, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/360
alsoReported:
  - https://github.com/hashicorp/terraform/issues/9772
  - https://github.com/hashicorp/terraform/issues/9675
  - https://github.com/hashicorp/terraform/issues/9363
  - https://github.com/hashicorp/terraform/issues/7292
  - https://github.com/hashicorp/terraform/issues/10007
example: |
  ~ alias {
      ~ name = "web-1.eu-west-1.elb.amazonaws.com" -> "Web-1.eu-west-1.elb.amazonaws.com"
    }
lookalike: |
  ~ alias {
      ~ name = "web-1.eu-west-1.elb.amazonaws.com" -> "Web-2.eu-west-1.elb.amazonaws.com"
    }
