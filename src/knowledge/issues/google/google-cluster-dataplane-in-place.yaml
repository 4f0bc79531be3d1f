id: google-cluster-dataplane-in-place
title: Dataplane V2 is chosen when a cluster is created
types: [google_container_cluster]
actions: [update]
match:
  - path: datapath_provider
    after: ADVANCED_DATAPATH
  - path: datapath_provider
    before: ADVANCED_DATAPATH
    after: LEGACY_DATAPATH
class: replacement
alerts: [silently-ignored]
fixed: 4.42.0
warnIfVersionUnknown: true
explanation: >-
  Older providers plan this as an update and make no call for it. The cluster keeps its dataplane.
remedy: Create a new cluster and move the workloads. Newer providers plan a replacement.
url: https://github.com/hashicorp/terraform-provider-google/issues/12676
example: |
  ~ datapath_provider = "LEGACY_DATAPATH" -> "ADVANCED_DATAPATH"
lookalike: |
  ~ datapath_provider = "LEGACY_DATAPATH" -> "ADVANCED_DATAPATH" # forces replacement
