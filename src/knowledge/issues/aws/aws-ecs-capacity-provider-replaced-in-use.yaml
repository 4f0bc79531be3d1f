id: aws-ecs-capacity-provider-replaced-in-use
title: A capacity provider can't be deleted while a cluster has it
types: [aws_ecs_capacity_provider]
actions: [replace]
match:
  - path: auto_scaling_group_provider
explanation: >-
  ECS deletes a capacity provider only after it has left the cluster and every service. Terraform doesn't detach it
  first, so the delete waits until it times out. Older providers do this even for a scaling setting.
remedy: Give the new provider another name, with `create_before_destroy`, and move the services over.
url: https://github.com/hashicorp/terraform-provider-aws/issues/14393
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/19542
  - https://github.com/hashicorp/terraform-provider-aws/issues/16943
example: |
  ~ auto_scaling_group_provider {
      ~ managed_scaling {
          ~ target_capacity = 75 -> 90 # forces replacement
        }
    }
lookalike: |
  ~ auto_scaling_group_provider {
      ~ managed_scaling {
          ~ target_capacity = 75 -> 90
        }
    }
