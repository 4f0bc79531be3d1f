id: oci-dhcp-options-order
title: DHCP options come back in either order
types: [oci_core_dhcp_options, oci_core_default_dhcp_options]
match:
  - path: options
    same: order-of-shown
class: cosmetic
assumption: The attributes that the plan hides are empty in both options.
fixed: 3.37.0
explanation: >-
  The API returns the resolver and search domain options in no fixed order, and these providers compare them by
  position.
remedy: Upgrade the provider.
url: https://github.com/oracle/terraform-provider-oci/issues/829
example: |
  ~ options {
      ~ type = "SearchDomain" -> "DomainNameServer"
    }
  ~ options {
      ~ type = "DomainNameServer" -> "SearchDomain"
    }
lookalike: |
  ~ options {
      ~ server_type = "VcnLocalPlusInternet" -> "CustomDnsServer"
    }
