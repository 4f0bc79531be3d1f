id: oci-resolver-endpoint-security-attributes
title: Absent security attributes stay unknown
types: [oci_dns_resolver_endpoint]
actions: [update]
match:
  - path: security_attributes
    before: { is: 'null' }
    after: { is: unknown }
class: server-default
assumption: The configuration doesn't compute `security_attributes` from another change.
explanation: >-
  An endpoint with no security attributes is stored with null for them, which each plan shows as still to be computed.
remedy: Ignore changes to `security_attributes`.
url: https://github.com/oracle/terraform-provider-oci/issues/2598
alsoReported:
  - https://github.com/oracle/terraform-provider-oci/issues/2588
example: |
  + security_attributes = (known after apply)
lookalike: |
  ~ security_attributes = {
      + "zpr.tier.value" = "dns"
    }
