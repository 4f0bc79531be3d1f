id: aws-route53-alias-dualstack-prefix
title: The `dualstack.` prefix comes or goes
types: [aws_route53_record]
match:
  - path: alias.name
    before: { matches: ^dualstack\.(?<target>.+?)\.?$ }
    after: { matches: '^{{target}}\.?$' }
  - path: alias.name
    before: { matches: ^(?<target>.+?)\.?$ }
    after: { matches: '^dualstack\.{{target}}\.?$' }
explanation: >-
  The console adds `dualstack.` to a load balancer's name, and `dns_name` lacks it. Both reach the same load balancer
  over IPv4, but an AAAA record can depend on the prefix.
remedy: Write the prefix in the configuration if the record had it.
url: https://github.com/hashicorp/terraform-provider-aws/issues/6480
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/26991
  - https://github.com/hashicorp/terraform/issues/9628
example: |
  ~ alias {
      ~ name = "dualstack.web-1.elb.amazonaws.com" -> "web-1.elb.amazonaws.com"
    }
lookalike: |
  ~ alias {
      ~ name = "dualstack.web-1.elb.amazonaws.com" -> "api-2.elb.amazonaws.com"
    }
