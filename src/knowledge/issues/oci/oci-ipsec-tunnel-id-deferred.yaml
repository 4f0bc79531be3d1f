id: oci-ipsec-tunnel-id-deferred
title: The tunnel id comes from a deferred read
types: [oci_core_ipsec_connection_tunnel_management]
match:
  - path: tunnel_id
    after: { is: unknown }
explanation: >-
  `oci_core_ipsec` doesn't export its tunnel ids, so they come from a data source. Whenever that read waits for the
  apply, the id is unknown, and it then usually turns out the same.
remedy: Remove what defers the data source, such as `depends_on` or a pending change to the connection.
url: https://github.com/oracle/terraform-provider-oci/issues/2382
example: |
  ~ tunnel_id = "ocid1.ipsectunnel.oc1.iad.one" -> (known after apply)
lookalike: |
  ~ display_name = "a" -> "b"
