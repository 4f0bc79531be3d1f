id: aws-instance-volume-tags-fight
title: '`volume_tags` overwrites the tags of attached volumes'
types: [aws_instance]
actions: [update]
match:
  - path: volume_tags.*
    change: removed
    before: { is: set }
class: real
explanation: >-
  `volume_tags` applies to every volume on the instance, including those that an `aws_ebs_volume` tags itself. Each
  apply then really undoes the other resource's tags, which can drop a volume from a tag-based backup plan.
remedy: Tag the root volume with `root_block_device.tags` and leave `volume_tags` out.
url: https://github.com/hashicorp/terraform-provider-aws/issues/12225
alsoReported:
  - https://github.com/terraform-aws-modules/terraform-aws-ec2-instance/issues/164
  - https://github.com/hashicorp/terraform-provider-aws/issues/729
  - https://github.com/hashicorp/terraform-provider-aws/issues/5080
  - https://github.com/hashicorp/terraform-provider-aws/issues/17074
example: |
  ~ volume_tags = {
      - "Snapshot" = "hourly" -> null
        "Name" = "web"
    }
lookalike: |
  ~ volume_tags = {
      + "Snapshot" = "hourly"
        "Name" = "web"
    }
