id: oci-api-gateway-nsg-unset
title: Deleting the security groups leaves them attached
types: [oci_apigateway_gateway]
actions: [update, no-op]
match:
  - path: network_security_group_ids
    change: unconfigured
alerts: [silently-ignored]
explanation: >-
  With the argument left out, the provider keeps the groups that the gateway has and plans nothing. Their rules still
  apply.
remedy: Write `network_security_group_ids = []`.
url: https://github.com/oracle/terraform-provider-oci/issues/2305
example:
  before: { network_security_group_ids: [ocid1.networksecuritygroup.oc1.iad.api] }
  after: { network_security_group_ids: [ocid1.networksecuritygroup.oc1.iad.api] }
  configured: []
lookalike:
  before: { network_security_group_ids: [ocid1.networksecuritygroup.oc1.iad.api] }
  after: { network_security_group_ids: [ocid1.networksecuritygroup.oc1.iad.api] }
  configured: [network_security_group_ids]
