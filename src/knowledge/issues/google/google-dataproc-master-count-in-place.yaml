id: google-dataproc-master-count-in-place
title: A Dataproc cluster keeps its number of masters
types: [google_dataproc_cluster]
actions: [update]
match:
  - path: cluster_config.master_config.num_instances
    change: changed
class: replacement
alerts: [silently-ignored]
fixed: 4.56.0
warnIfVersionUnknown: true
explanation: >-
  Only workers can be added or removed. The apply succeeds, and the cluster gains or loses no high availability.
remedy: Upgrade the provider, or apply with `-replace`.
url: https://github.com/hashicorp/terraform-provider-google/issues/11948
alsoReported:
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/7349
example: |
  ~ cluster_config {
      ~ master_config {
          ~ num_instances = 3 -> 1
        }
    }
lookalike: |
  ~ cluster_config {
      ~ worker_config {
          ~ num_instances = 3 -> 2
        }
    }
