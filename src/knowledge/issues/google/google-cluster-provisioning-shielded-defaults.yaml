id: google-cluster-provisioning-shielded-defaults
title: GKE fills in shielded node defaults
types: [google_container_cluster]
match:
  - path: cluster_autoscaling.auto_provisioning_defaults.shielded_instance_config
    change: removed
    before: { only: { enable_integrity_monitoring: true } }
class: server-default
explanation: >-
  Auto-provisioned nodes have integrity monitoring on and secure boot off by default. GKE reports that as a block,
  which the provider tries to remove on every plan.
remedy: Write the block as shown.
url: https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/pull/1806
example: |
  ~ cluster_autoscaling {
      ~ auto_provisioning_defaults {
          - shielded_instance_config {
              - enable_integrity_monitoring = true -> null
              - enable_secure_boot = false -> null
            }
        }
    }
lookalike: |
  ~ cluster_autoscaling {
      ~ auto_provisioning_defaults {
          - shielded_instance_config {
              - enable_integrity_monitoring = true -> null
              - enable_secure_boot = true -> null
            }
        }
    }
