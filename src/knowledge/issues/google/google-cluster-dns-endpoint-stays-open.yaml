id: google-cluster-dns-endpoint-stays-open
title: Closing the DNS endpoint doesn't reach the cluster
types: [google_container_cluster]
actions: [update]
match:
  - path: control_plane_endpoints_config.dns_endpoint_config.allow_external_traffic
    before: true
    after: false
alerts: [silently-ignored]
fixed: 7.29.0
explanation: >-
  Affected providers can turn `allow_external_traffic` on but not off. The apply succeeds, and the control plane stays
  reachable through its DNS endpoint.
remedy: Upgrade the provider, or run `gcloud container clusters update --no-enable-dns-access`.
url: https://github.com/hashicorp/terraform-provider-google/issues/26957
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/26750
example: |
  ~ control_plane_endpoints_config {
      ~ dns_endpoint_config {
          ~ allow_external_traffic = true -> false
        }
    }
lookalike: |
  ~ control_plane_endpoints_config {
      ~ dns_endpoint_config {
          ~ allow_external_traffic = false -> true
        }
    }
