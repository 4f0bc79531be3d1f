id: aws-pipes-filter-edit-drops-template
title: Editing the filter can drop the input template
types: [aws_pipes_pipe]
actions: [update]
match:
  - path: source_parameters.filter_criteria
explanation: >-
  On some provider versions this update also removes the target's `input_template`, which the plan doesn't show. Events
  reach the target untransformed until the next apply.
remedy: Plan again straight after the apply, and upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-aws/issues/33938
example: |
  ~ source_parameters {
      ~ filter_criteria {
          ~ filter {
              ~ pattern = "a" -> "b"
            }
        }
    }
lookalike: |
  ~ description = "Orders" -> "Paid orders"
