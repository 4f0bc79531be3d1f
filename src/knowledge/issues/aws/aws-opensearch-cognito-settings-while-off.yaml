id: aws-opensearch-cognito-settings-while-off
title: Cognito settings aren't kept while it is off
types: [aws_elasticsearch_domain, aws_opensearch_domain]
actions: [update]
match:
  - path: cognito_options.*_id
    change: added
    after: { matches: . }
    where:
      - { at: enabled, changed: false, after: { is: zero }, orHidden: true }
  - path: cognito_options.role_arn
    change: added
    after: { matches: . }
    where:
      - { at: enabled, changed: false, after: { is: zero }, orHidden: true }
class: cosmetic
explanation: >-
  A domain with Cognito turned off reports no pools and no role, so the configured ones are added again on every plan.
remedy: Leave `cognito_options` out while it is off.
url: https://github.com/hashicorp/terraform-provider-aws/issues/18873
example: |
  ~ cognito_options {
      + role_arn = "arn:aws:iam::111122223333:role/search"
      + user_pool_id = "eu-west-1_abc"
    }
lookalike: |
  ~ cognito_options {
      ~ enabled = false -> true
      + user_pool_id = "eu-west-1_abc"
    }
