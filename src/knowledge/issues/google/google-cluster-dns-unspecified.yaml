id: google-cluster-dns-unspecified
title: GKE doesn't return default DNS settings
types: [google_container_cluster]
match:
  - path: dns_config.cluster_dns_scope
    before: { is: zero }
    after: DNS_SCOPE_UNSPECIFIED
  - path: dns_config.cluster_dns
    before: { is: zero }
    after: PROVIDER_UNSPECIFIED
  - path: dns_config.cluster_dns
    synonyms: [[PROVIDER_UNSPECIFIED, PLATFORM_DEFAULT]]
  - path: dns_config
    after: { only: { cluster_dns: [PROVIDER_UNSPECIFIED, PLATFORM_DEFAULT], cluster_dns_scope: DNS_SCOPE_UNSPECIFIED } }
    change: added
  - path: dns_config
    after: { only: { cluster_dns: [PROVIDER_UNSPECIFIED, PLATFORM_DEFAULT] } }
    change: added
  - path: dns_config
    before: { only: { cluster_dns: [PROVIDER_UNSPECIFIED, PLATFORM_DEFAULT] } }
    change: removed
class: server-default
explanation: >-
  These values all ask for GKE's default DNS, and the API leaves them out of its answer. The provider writes them again
  on every plan.
remedy: Leave the values out of the configuration, or upgrade the provider to 6.26.0 or later.
url: https://github.com/hashicorp/terraform-provider-google/issues/20285
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/21949
  - https://github.com/hashicorp/terraform-provider-google/issues/14957
example: |
  ~ dns_config {
      + cluster_dns_scope = "DNS_SCOPE_UNSPECIFIED"
    }
lookalike: |
  ~ dns_config {
      + cluster_dns_scope = "VPC_SCOPE"
    }
