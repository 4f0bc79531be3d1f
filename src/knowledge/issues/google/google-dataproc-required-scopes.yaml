id: google-dataproc-required-scopes
title: Dataproc adds these scopes to every cluster
types: [google_dataproc_cluster]
match:
  - path: cluster_config.gce_cluster_config.service_account_scopes
    change: removed
    before: { matches: '/auth/(cloud\.useraccounts\.readonly|devstorage\.read_write|logging\.write)$' }
class: server-default
explanation: >-
  Three scopes are always granted, whatever the configuration lists. The plan replaces the cluster to remove them, and
  the new cluster has them again.
remedy: List `cloud.useraccounts.readonly`, `devstorage.read_write` and `logging.write` beside your own scopes.
url: https://github.com/hashicorp/terraform-provider-google/issues/14956
alsoReported:
  - https://github.com/hashicorp/terraform/issues/24773
example: |
  ~ cluster_config {
      ~ gce_cluster_config {
          ~ service_account_scopes = [ # forces replacement
              - "https://www.googleapis.com/auth/logging.write",
                "https://www.googleapis.com/auth/cloud-platform",
            ]
        }
    }
lookalike: |
  ~ cluster_config {
      ~ gce_cluster_config {
          ~ service_account_scopes = [ # forces replacement
              - "https://www.googleapis.com/auth/bigquery",
                "https://www.googleapis.com/auth/cloud-platform",
            ]
        }
    }
