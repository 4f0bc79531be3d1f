id: aws-api-gateway-response-default-status
title: The response type's own status code
types: [aws_api_gateway_gateway_response]
match:
  - path: status_code
    before: 400
    after: { is: zero }
    where:
      - { at: id, before: { matches: '[-/](BAD_REQUEST_BODY|BAD_REQUEST_PARAMETERS)$' } }
  - path: status_code
    before: 401
    after: { is: zero }
    where:
      - { at: id, before: { matches: '[-/](UNAUTHORIZED)$' } }
  - path: status_code
    before: 403
    after: { is: zero }
    where:
      - {
          at: id,
          before:
            {
              matches: '[-/](ACCESS_DENIED|EXPIRED_TOKEN|INVALID_API_KEY|INVALID_SIGNATURE|MISSING_AUTHENTICATION_TOKEN)$',
            },
        }
  - path: status_code
    before: 404
    after: { is: zero }
    where:
      - { at: id, before: { matches: '[-/](RESOURCE_NOT_FOUND)$' } }
  - path: status_code
    before: 429
    after: { is: zero }
    where:
      - { at: id, before: { matches: '[-/](THROTTLED|QUOTA_EXCEEDED)$' } }
class: server-default
assumption: >-
  The API's `DEFAULT_4XX` response sets no status of its own.
explanation: >-
  API Gateway reports the default status of the response type when none is set, and the provider plans to remove it on
  every run.
remedy: >-
  Write the status code in the configuration.
url: https://github.com/hashicorp/terraform-provider-aws/pull/48390
example: |2
    id = "aggr-a1b2c3-THROTTLED"
  - status_code = "429" -> null
lookalike: |2
    id = "aggr-a1b2c3-ACCESS_DENIED"
  - status_code = "404" -> null
