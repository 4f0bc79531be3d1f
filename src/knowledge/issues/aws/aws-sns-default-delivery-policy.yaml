id: aws-sns-default-delivery-policy
title: This is the policy that SNS uses anyway
types: [aws_sns_topic]
match:
  - path: delivery_policy
    change: added
    after:
      {
        matches: '^(?=[^]*"numRetries":\s*3\b)(?=[^]*"minDelayTarget":\s*20\b)(?=[^]*"maxDelayTarget":\s*20\b)([\s{},:]|"(http|defaultHealthyRetryPolicy)"|"numRetries":\s*3\b|"(min|max)DelayTarget":\s*20\b|"num(No|Min|Max)DelayRetries":\s*0\b|"backoffFunction":\s*"linear"|"disableSubscriptionOverrides":\s*false)*$',
      }
class: server-default
explanation: >-
  The console shows a topic's effective delivery policy even when none is set, so a configuration copied from it adds
  one after an import. Three retries, 20 seconds apart, is the default.
remedy: Apply once, or remove `delivery_policy`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/25643
example:
  before: { delivery_policy: '' }
  after:
    {
      delivery_policy: '{"http":{"defaultHealthyRetryPolicy":{"minDelayTarget":20,"maxDelayTarget":20,"numRetries":3,"backoffFunction":"linear"}}}',
    }
lookalike:
  before: { delivery_policy: '' }
  after:
    {
      delivery_policy: '{"http":{"defaultHealthyRetryPolicy":{"minDelayTarget":20,"maxDelayTarget":20,"numRetries":30,"backoffFunction":"linear"}}}',
    }
