id: aws-launch-template-iops-outlive-type
title: The old IOPS stay in the template
types: [aws_launch_template]
actions: [update]
match:
  - path: block_device_mappings.ebs.volume_type
    before: [io1, io2, gp3]
    after: [gp2, standard, st1, sc1]
    where:
      - { at: iops, changed: false, after: { is: set }, orHidden: true }
explanation: >-
  Removing `iops` from the configuration keeps the old number, so the new version can pair it with a volume type that
  takes none. EC2 refuses that pair.
remedy: Set `iops = 0` along with the new type, and check that an instance launches.
url: https://github.com/hashicorp/terraform-provider-aws/issues/10155
example: |
  ~ block_device_mappings {
      ~ ebs {
          ~ volume_type = "io1" -> "gp2"
            # (3 unchanged attributes hidden)
        }
    }
lookalike: |
  ~ block_device_mappings {
      ~ ebs {
          ~ volume_type = "gp2" -> "gp3"
        }
    }
