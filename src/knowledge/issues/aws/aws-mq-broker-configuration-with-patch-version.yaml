id: aws-mq-broker-configuration-with-patch-version
title: The new configuration is sent with a version that MQ rejects
types: [aws_mq_broker]
actions: [update]
match:
  - path: configuration
    where:
      - {
          at: /engine_version,
          before: { matches: '^(?<minor>5\.(1[89]|[2-9]\d))\.\d+$' },
          after: { matches: '^{{minor}}$' },
        }
alerts: [apply-may-fail]
explanation: >-
  From ActiveMQ 5.18 Amazon MQ reports a patch number that it doesn't accept as input. A provider that shows this
  version diff sends that number along with the configuration, and the request fails.
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/38708
example: |
  ~ engine_version = "5.18.6" -> "5.18"
  ~ configuration {
      ~ revision = 1 -> 2
    }
lookalike: |2
    engine_version = "5.17.6"
  ~ configuration {
      ~ revision = 1 -> 2
    }
