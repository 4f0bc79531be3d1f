id: google-cluster-autoscaling-limits-while-off
title: Auto-provisioning limits aren't kept while it is off
types: [google_container_cluster]
actions: [update]
match:
  - path: cluster_autoscaling.resource_limits
    change: added
    where:
      - { at: /cluster_autoscaling.enabled, changed: false, after: { is: zero }, orHidden: true }
fixed: 7.18.0
explanation: >-
  With `enabled = false`, the limits for node auto-provisioning never reach the state, so they are added again on every
  plan. With it on, this is a new limit.
remedy: Leave `resource_limits` out while auto-provisioning is off, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-google/issues/25307
example: |
  ~ cluster_autoscaling {
        enabled = false
      + resource_limits {
          + maximum = 64
          + resource_type = "cpu"
        }
    }
lookalike: |
  ~ cluster_autoscaling {
      ~ enabled = false -> true
      + resource_limits {
          + maximum = 64
          + resource_type = "cpu"
        }
    }
