id: aws-api-gateway-policy-short-resource
title: API Gateway expands `execute-api:/`
types: [aws_api_gateway_rest_api_policy, aws_api_gateway_rest_api]
match:
  - path: policy.Statement.*Resource
    before: { matches: '^arn:[\w-]+:execute-api:[\w-]+:\d+:(?<api>\w+)/(?<route>.*)$' }
    after: { matches: '^execute-api:/{{route}}$' }
    where:
      - { at: /id, before: { matches: '^{{api}}$' }, orHidden: true }
class: cosmetic
explanation: >-
  API Gateway stores the shorthand as the full ARN of the same API, and the provider compares the two as text.
remedy: Build the resource from the API's `execution_arn`, in an `aws_api_gateway_rest_api_policy`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/15602
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/41696
  - https://github.com/hashicorp/terraform/issues/26541
example:
  before:
    {
      id: a1b2,
      policy: '{"Statement":[{"Effect":"Allow","Resource":"arn:aws:execute-api:eu-west-1:111122223333:a1b2/live/*"}]}',
    }
  after: { id: a1b2, policy: '{"Statement":[{"Effect":"Allow","Resource":"execute-api:/live/*"}]}' }
lookalike:
  before:
    {
      id: a1b2,
      policy: '{"Statement":[{"Effect":"Allow","Resource":"arn:aws:execute-api:eu-west-1:111122223333:a1b2/live/*"}]}',
    }
  after: { id: a1b2, policy: '{"Statement":[{"Effect":"Allow","Resource":"execute-api:/*"}]}' }
