id: aws-ebs-volume-shrinks
title: An EBS volume can't shrink
types: [aws_ebs_volume, aws_instance]
actions: [update]
match:
  - path: size
    change: shrinks
  - path: root_block_device.volume_size
    change: shrinks
class: replacement
alerts: [apply-may-fail]
explanation: >-
  The provider plans the smaller size as an update, and EC2 rejects it: a volume can only grow. This often follows a
  resize in the console that the configuration never caught up with.
remedy: Write the volume's present size, or copy the data to a new, smaller volume.
url: https://github.com/aws/aws-cli/issues/4216
alsoReported:
  - https://github.com/aws/aws-cli/issues/4376
example: |
  ~ size = 200 -> 100
lookalike: |
  ~ size = 200 -> 300
