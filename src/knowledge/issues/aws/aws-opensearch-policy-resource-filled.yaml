id: aws-opensearch-policy-resource-filled
title: The service adds the domain to a statement with no resource
types: [aws_opensearch_domain, aws_elasticsearch_domain, aws_opensearch_domain_policy, aws_elasticsearch_domain_policy]
match:
  - path: access_policies.Statement.Resource
    before: { matches: '^arn:[\w-]+:es:[\w-]+:\d{12}:domain/(?<domain>[a-z][a-z0-9-]+)/\*$' }
    after: { is: 'null' }
    where:
      - { at: Resource, after: { is: 'null' } }
      - { at: /id, before: { matches: '(:domain/|^esd-policy-){{domain}}$' }, orHidden: true }
class: server-default
assumption: >-
  The ARN is this domain's own.
explanation: >-
  A statement with no `Resource` is stored with the domain's own ARN and `/*`. The provider plans to take it out on
  every run, and the service puts it back.
remedy: >-
  Write the domain's ARN with `/*` as the statement's `Resource`.
url: https://github.com/hashicorp/terraform/issues/5067
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/576
  - https://github.com/hashicorp/terraform-provider-aws/pull/4942
example: |2
    id = "arn:aws:es:eu-west-1:111122223333:domain/logs"
  ~ access_policies = jsonencode(
      ~ {
          ~ Statement = [
              ~ {
                    Effect = "Allow"
                  - Resource = "arn:aws:es:eu-west-1:111122223333:domain/logs/*"
                },
            ]
        }
    )
lookalike: |2
    id = "arn:aws:es:eu-west-1:111122223333:domain/logs"
  ~ access_policies = jsonencode(
      ~ {
          ~ Statement = [
              ~ {
                    Effect = "Allow"
                  ~ Resource = [
                        "arn:aws:es:eu-west-1:111122223333:domain/logs",
                      - "arn:aws:es:eu-west-1:111122223333:domain/logs/*",
                    ]
                },
            ]
        }
    )
