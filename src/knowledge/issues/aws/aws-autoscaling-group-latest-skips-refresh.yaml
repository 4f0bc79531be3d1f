id: aws-autoscaling-group-latest-skips-refresh
title: With $Latest, a new template starts no refresh
types: [aws_autoscaling_group]
actions: [update]
match:
  - path: '**.version'
    before: { matches: '^\d+$' }
    after: $Latest
explanation: >-
  From now on the group itself won't change when its launch template does, so `instance_refresh` won't start and
  running instances keep the old template.
remedy: Use the template's `latest_version` attribute.
url: https://github.com/hashicorp/terraform-provider-aws/pull/22464
alsoReported:
  - https://github.com/terraform-aws-modules/terraform-aws-autoscaling/pull/266
example: |
  ~ launch_template {
      ~ version = "7" -> "$Latest"
    }
lookalike: |
  ~ launch_template {
      ~ version = "7" -> "8"
    }
