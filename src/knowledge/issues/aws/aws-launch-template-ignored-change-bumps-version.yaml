id: aws-launch-template-ignored-change-bumps-version
title: An ignored argument still marks the version as changing
types: [aws_launch_template]
actions: [update]
match:
  - path: latest_version
    after: { is: unknown }
    where:
      - { at: /image_id, changed: false, orHidden: true }
      - { at: /user_data, changed: false, orHidden: true }
      - { at: /instance_type, changed: false, orHidden: true }
      - { at: /block_device_mappings, changed: false, orHidden: true }
      - { at: /metadata_options, changed: false, orHidden: true }
      - { at: /network_interfaces, changed: false, orHidden: true }
      - { at: /tag_specifications, changed: false, orHidden: true }
      - { at: /vpc_security_group_ids, changed: false, orHidden: true }
      - { at: /description, changed: false, orHidden: true }
      - { at: /key_name, changed: false, orHidden: true }
      - { at: /iam_instance_profile, changed: false, orHidden: true }
      - { at: /instance_market_options, changed: false, orHidden: true }
      - { at: /monitoring, changed: false, orHidden: true }
explanation: >-
  If no other line of this template changes, the cause is usually an argument in `ignore_changes`: the provider still
  counts it when it decides whether there will be a new version.
remedy: Upgrade the provider, or bring the ignored argument in line with the template.
url: https://github.com/hashicorp/terraform-provider-aws/issues/19235
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/21024
example: |
  ~ latest_version = 7 -> (known after apply)
    # (14 unchanged attributes hidden)
lookalike: |
  ~ latest_version = 7 -> (known after apply)
  ~ image_id = "ami-0aa1" -> "ami-0bb2"
