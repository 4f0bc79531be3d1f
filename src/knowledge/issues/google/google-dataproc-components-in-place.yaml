id: google-dataproc-components-in-place
title: Components are installed only on a new cluster
types: [google_dataproc_cluster]
actions: [update]
match:
  - path: cluster_config.software_config.optional_components
class: replacement
alerts: [silently-ignored]
explanation: >-
  Dataproc has no call that adds or removes an optional component. The apply succeeds and the cluster stays as it was.
remedy: Apply with `-replace`.
url: https://github.com/hashicorp/terraform-provider-google/issues/8063
example: |
  ~ cluster_config {
      ~ software_config {
          ~ optional_components = [
              + "JUPYTER",
            ]
        }
    }
lookalike: |
  ~ cluster_config {
      ~ worker_config {
          ~ num_instances = 2 -> 3
        }
    }
