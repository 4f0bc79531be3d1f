id: aws-instance-block-device-default-tags
title: Volume tags that repeat `default_tags` return on every plan
types: [aws_instance]
actions: [update]
match:
  - path: '*_block_device.tags.*'
    change: added
    where:
      - { at: ../tags_all, changed: false, before: { is: set }, orHidden: true }
      - { at: /tags_all, changed: false, orHidden: true }
explanation: >-
  When a block device's `tags` repeat a key and value of the provider's `default_tags`, the provider reads them back as
  default tags only. The plan then adds them again although the volume has them.
remedy: If these tags are also in `default_tags`, remove them from the block device.
url: https://github.com/hashicorp/terraform-provider-aws/issues/36448
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/27193
  - https://github.com/hashicorp/terraform-provider-aws/issues/20201
example: |
  ~ root_block_device {
      ~ tags = {
          + "Team" = "web"
            "Name" = "root"
        }
        # (8 unchanged attributes hidden)
    }
    # (30 unchanged attributes hidden)
lookalike: |
  ~ root_block_device {
      ~ tags = {
          - "Team" = "web" -> null
            "Name" = "root"
        }
        # (8 unchanged attributes hidden)
    }
    # (30 unchanged attributes hidden)
