id: aws-lb-network-http2-default
title: HTTP/2 means nothing to a network load balancer
types: [aws_lb, aws_alb]
match:
  - path: enable_http2
    before: { is: 'null' }
    after: true
    where:
      - { at: id, before: { matches: ':loadbalancer/net/' } }
class: server-default
explanation: >-
  Only application load balancers have this setting. One provider release planned its default for network load
  balancers too.
remedy: >-
  Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/4011
example: |
  + enable_http2 = true
    id = "arn:aws:elasticloadbalancing:eu-west-1:111122223333:loadbalancer/net/edge/1a2b"
lookalike: |
  ~ enable_http2 = false -> true
    id = "arn:aws:elasticloadbalancing:eu-west-1:111122223333:loadbalancer/app/edge/1a2b"
