id: aws-appautoscaling-target-tags-never-stick
title: Tags never reach an older scalable target
types: [aws_appautoscaling_target]
actions: [update]
match:
  - path: tags_all.*
    change: added
    where:
      - { at: /arn, before: { is: zero }, orHidden: true }
  - path: tags_all
    before: { is: empty }
    after: { is: set }
    where:
      - { at: /arn, before: { is: zero }, orHidden: true }
explanation: >-
  A scalable target registered before AWS gave them ARNs can't be tagged. For such a target the apply succeeds and the
  same tags are planned again.
remedy: If the diff returns, recreate the target with its policies, or add `tags_all` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/31261
example: |2
    arn = ""
  ~ tags_all = {
      + "Team" = "web"
    }
lookalike: |2
    arn = "arn:aws:application-autoscaling:eu-west-1:111122223333:scalable-target/1a2b"
  ~ tags_all = {
      + "Team" = "web"
    }
