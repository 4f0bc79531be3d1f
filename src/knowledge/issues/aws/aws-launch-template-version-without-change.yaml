id: aws-launch-template-version-without-change
title: A new template version is planned for no visible change
types: [aws_launch_template]
actions: [update]
match:
  - path: default_version
    after: { is: unknown }
    where:
      - { at: /latest_version, changed: false, orHidden: true }
explanation: >-
  With `update_default_version` the provider can mark the default version as changing although it makes no new version.
  Groups that refer to the version then plan an update too, which can roll their instances.
remedy: Upgrade the provider, or set `default_version` yourself.
url: https://github.com/hashicorp/terraform-provider-aws/issues/19411
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/21024
example: |
  ~ default_version = 4 -> (known after apply)
    latest_version = 4
lookalike: |
  ~ default_version = 4 -> (known after apply)
  ~ latest_version = 4 -> (known after apply)
