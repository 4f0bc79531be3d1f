id: google-dataproc-system-labels
title: Dataproc adds its own labels
types: [google_dataproc_cluster]
match:
  - path: labels.goog-dataproc-*
    change: removed
class: server-default
fixed: 5.0.0
explanation: >-
  Dataproc labels each cluster with its name, id and location. Once the configuration has any label, the provider tries
  to remove these, and they stay.
remedy: Upgrade to version 5, or add the keys to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-google/issues/10964
example: |
  ~ labels = {
      - "goog-dataproc-location" = "us-east1" -> null
    }
lookalike: |
  ~ labels = {
      - "team" = "data" -> null
    }
