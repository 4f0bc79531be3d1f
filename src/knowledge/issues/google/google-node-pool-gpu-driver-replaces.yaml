id: google-node-pool-gpu-driver-replaces
title: A GPU driver setting rebuilds the node pool
types: [google_container_node_pool]
actions: [replace]
match:
  - path: node_config.guest_accelerator.gpu_driver_installation_config
explanation: >-
  The provider replaces a pool for any difference in its driver settings, although `gcloud` can change them in place.
  From GKE 1.30 the API also fills in a driver where none was asked for, which providers before 5.40.0 take for a
  change.
remedy: Write the driver version that the state has, and make real changes with `gcloud` first.
url: https://github.com/hashicorp/terraform-provider-google/issues/23248
example: |
  ~ node_config {
      ~ guest_accelerator {
          ~ gpu_driver_installation_config {
              ~ gpu_driver_version = "DEFAULT" -> "LATEST" # forces replacement
            }
        }
    }
lookalike: |
  ~ node_config {
      ~ guest_accelerator {
          ~ count = 1 -> 2 # forces replacement
        }
    }
