id: oci-cluster-oidc-change-fails
title: Changing OIDC settings is reported to fail
types: [oci_containerengine_cluster]
actions: [update]
match:
  - path: options.open_id_connect_token_authentication_config.issuer_url
    change: changed
    where:
      - { at: ca_certificate, after: { is: zero }, orHidden: true }
  - path: options.open_id_connect_token_authentication_config.client_id
    change: changed
    where:
      - { at: ca_certificate, after: { is: zero }, orHidden: true }
explanation: >-
  On a cluster that already has OIDC and no `ca_certificate`, this update is reported to be rejected for an invalid CA
  certificate. The report dates from October 2024.
remedy: Use a recent provider, or set `ca_certificate` to the issuer's CA.
url: https://github.com/oracle/terraform-provider-oci/issues/2231
example: |
  ~ options {
      ~ open_id_connect_token_authentication_config {
          ~ client_id = "old" -> "new"
        }
    }
lookalike: |
  ~ options {
      ~ open_id_connect_token_authentication_config {
          ~ is_open_id_connect_auth_enabled = false -> true
        }
    }
