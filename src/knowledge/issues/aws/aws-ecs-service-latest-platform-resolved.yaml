id: aws-ecs-service-latest-platform-resolved
title: ECS reports the version behind `LATEST`
types: [aws_ecs_service]
match:
  - path: platform_version
    before: { matches: '^\d' }
    after: LATEST
explanation: >-
  For a service that CodeDeploy deploys, ECS reports the platform version that `LATEST` stood for. The diff then
  returns on every plan, and applying it can fail.
remedy: >-
  With the `CODE_DEPLOY` controller, write the version that the state has.
url: https://github.com/aws/containers-roadmap/issues/2840
alsoReported:
  - https://github.com/cds-snc/forms-terraform/pull/1340
example: |
  ~ platform_version = "1.4.0" -> "LATEST"
lookalike: |
  ~ platform_version = "1.3.0" -> "1.4.0"
