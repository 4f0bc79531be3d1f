id: aws-cloudwatch-dashboard-body-layout
title: Only the layout of the dashboard's JSON differs
types: [aws_cloudwatch_dashboard]
match:
  - path: dashboard_body
    same: whitespace
class: cosmetic
explanation: CloudWatch returns the body in its own formatting. The widgets are the same.
remedy: Build the body with `jsonencode`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/5729
example:
  before: { dashboard_body: '{"widgets":[{"width":6}]}' }
  after: { dashboard_body: '{ "widgets": [{ "width": 6 }] }' }
lookalike:
  before: { dashboard_body: '{"widgets":[{"width":6}]}' }
  after: { dashboard_body: '{ "widgets": [{ "width": 12 }] }' }
