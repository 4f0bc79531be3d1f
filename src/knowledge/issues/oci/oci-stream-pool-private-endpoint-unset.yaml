id: oci-stream-pool-private-endpoint-unset
title: Deleting the private endpoint leaves the pool private
types: [oci_streaming_stream_pool]
actions: [update, no-op]
match:
  - path: private_endpoint_settings
    change: unconfigured
    where:
      - { at: /is_private, before: true }
alerts: [silently-ignored]
explanation: >-
  A stream pool is public or private for life. Removing the block plans nothing, and the pool keeps its private
  endpoint.
remedy: Replace the pool on purpose. Its streams go with it.
url: https://github.com/oracle/terraform-provider-oci/issues/2054
example:
  before: { is_private: true, private_endpoint_settings: [{ subnet_id: ocid1.subnet.oc1.iad.a }] }
  after: { is_private: true, private_endpoint_settings: [{ subnet_id: ocid1.subnet.oc1.iad.a }] }
  configured: []
lookalike:
  before: { is_private: true, private_endpoint_settings: [{ subnet_id: ocid1.subnet.oc1.iad.a }] }
  after: { is_private: true, private_endpoint_settings: [{ subnet_id: ocid1.subnet.oc1.iad.a }] }
  configured: [private_endpoint_settings]
