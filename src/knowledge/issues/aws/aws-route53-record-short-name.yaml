id: aws-route53-record-short-name
title: A record's name, in full and relative to its zone
types: [aws_route53_record]
actions: [replace]
match:
  - path: name
    after: { matches: '^[\w*-]+$' }
    before: { matches: '^{{after}}\.[^.]+\.' }
  - path: name
    before: { matches: '^[\w*-]+$' }
    after: { matches: '^{{before}}\.[^.]+\.' }
explanation: >-
  The provider appends the zone to a short name, but compares names as written; an import stores the full one. If the
  rest is the zone's name, this deletes and recreates the same record.
remedy: Write the name the way the state has it.
url: https://github.com/hashicorp/terraform-provider-aws/issues/1031
alsoReported:
  - https://github.com/hashicorp/terraform/issues/1264
example: |
  ~ name = "www.example.com" -> "www" # forces replacement
lookalike: |
  ~ name = "www.example.com" -> "api" # forces replacement
