id: aws-organizations-service-access-fight
title: The organization turns off a trusted service
types: [aws_organizations_organization]
actions: [update]
match:
  - path: aws_service_access_principals
    change: removed
    before: { is: set }
class: real
explanation: >-
  The organization owns its whole list of trusted services, including those that another resource or the console
  enabled. Applying really cuts this service off from the member accounts.
remedy: Add the principal to `aws_service_access_principals`, or ignore changes to the list.
url: https://github.com/hashicorp/terraform-provider-aws/issues/35295
example: |
  ~ aws_service_access_principals = [
      - "sso.amazonaws.com",
    ]
lookalike: |
  ~ aws_service_access_principals = [
      + "sso.amazonaws.com",
    ]
