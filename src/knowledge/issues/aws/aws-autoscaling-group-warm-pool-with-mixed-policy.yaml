id: aws-autoscaling-group-warm-pool-with-mixed-policy
title: The warm pool goes too late for the mixed policy
types: [aws_autoscaling_group]
actions: [update]
match:
  - path: mixed_instances_policy
    change: added
    where:
      - { at: /warm_pool, changed: true, before: { is: set } }
alerts: [apply-may-fail]
explanation: >-
  The provider adds the mixed instances policy before it deletes the warm pool, and Auto Scaling refuses the policy
  while the pool is there.
remedy: Remove the warm pool in one apply, and add the policy in the next.
url: https://github.com/hashicorp/terraform-provider-aws/issues/42437
example: |
  + mixed_instances_policy {
      + instances_distribution {
          + on_demand_base_capacity = 1
        }
    }
  - warm_pool {
      - pool_state = "Stopped" -> null
    }
lookalike: |
  + mixed_instances_policy {
      + instances_distribution {
          + on_demand_base_capacity = 1
        }
    }
