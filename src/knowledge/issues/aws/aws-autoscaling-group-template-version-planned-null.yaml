id: aws-autoscaling-group-template-version-planned-null
title: The template's next version is planned as null
types: [aws_autoscaling_group]
actions: [update]
match:
  - path: mixed_instances_policy.launch_template.launch_template_specification.version
    before: { matches: '^\d+$' }
    after: { is: 'null' }
alerts: [apply-may-fail]
explanation: >-
  The version comes from a launch template that changes in the same plan, and is shown as null instead of unknown. The
  template is updated, and the group then fails with an inconsistent final plan.
remedy: Apply again, or apply the launch template first with `-target`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/34867
example: |
  ~ mixed_instances_policy {
      ~ launch_template {
          ~ launch_template_specification {
              - version = "3" -> null
            }
        }
    }
lookalike: |
  ~ mixed_instances_policy {
      ~ launch_template {
          ~ launch_template_specification {
              ~ version = "3" -> "4"
            }
        }
    }
