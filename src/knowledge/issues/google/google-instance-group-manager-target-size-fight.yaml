id: google-instance-group-manager-target-size-fight
title: Applying removes instances from the group
types: [google_compute_instance_group_manager, google_compute_region_instance_group_manager]
actions: [update]
match:
  - path: target_size
    change: shrinks
explanation: >-
  An autoscaler or a per-instance config changes the group's size behind this resource. A `target_size` in the
  configuration takes it back down on each apply, and the surplus instances are deleted.
remedy: Leave `target_size` out when something else sizes the group.
url: https://github.com/hashicorp/terraform-provider-google/issues/20662
example: |
  ~ target_size = 5 -> 2
lookalike: |
  ~ target_size = 2 -> 5
