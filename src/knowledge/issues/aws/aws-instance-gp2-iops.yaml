id: aws-instance-gp2-iops
title: A gp2 volume's IOPS follow its size
types: [aws_instance, aws_launch_configuration]
match:
  - path: '*_block_device.iops'
    before: { matches: '^[1-9]\d{2,}$' }
    where:
      - { at: volume_type, before: gp2, after: gp2 }
class: server-default
explanation: >-
  EC2 gives a gp2 volume three IOPS for each GiB, whatever `iops` says. The configured number never matches what is read
  back.
remedy: Set `iops` only for gp3, io1 and io2 volumes.
url: https://github.com/hashicorp/terraform-provider-aws/issues/1521
alsoReported:
  - https://github.com/hashicorp/terraform/issues/17745
example: |
  ~ root_block_device {
      ~ iops = 150 -> 100 # forces replacement
        volume_type = "gp2"
    }
lookalike: |
  ~ root_block_device {
      ~ iops = 150 -> 100 # forces replacement
        volume_type = "gp3"
    }
