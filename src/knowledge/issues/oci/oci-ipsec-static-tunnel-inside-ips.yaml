id: oci-ipsec-static-tunnel-inside-ips
title: A static tunnel's inside addresses may not change
types: [oci_core_ipsec_connection_tunnel_management]
actions: [update]
match:
  - path: bgp_session_info.*_interface_ip
    where:
      - { at: /routing, after: STATIC }
explanation: >-
  On a tunnel with static routing, the addresses in `bgp_session_info` are reported not to reach OCI. The report is
  from provider 4.113.0.
remedy: Use a recent provider, and check the tunnel afterwards.
url: https://github.com/oracle/terraform-provider-oci/issues/1823
example: |
  ~ bgp_session_info {
      ~ customer_interface_ip = "10.9.0.1/30" -> "10.9.0.5/30"
    }
    routing = "STATIC"
lookalike: |
  ~ bgp_session_info {
      ~ customer_interface_ip = "10.9.0.1/30" -> "10.9.0.5/30"
    }
    routing = "BGP"
