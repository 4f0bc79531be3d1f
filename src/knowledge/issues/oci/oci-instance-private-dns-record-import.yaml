id: oci-instance-private-dns-record-import
title: An import can't read `assign_private_dns_record`
types: [oci_core_instance]
actions: [replace]
match:
  - path: create_vnic_details.assign_private_dns_record
    before: { is: zero }
    after: true
explanation: >-
  This flag is only sent at launch and never read back, so an imported instance records `false` whatever it has. If
  the instance already has its DNS record, the replacement gains nothing.
remedy: Leave the argument out, or ignore changes to it.
url: https://github.com/oracle/terraform-provider-oci/issues/2017
example: |
  ~ create_vnic_details {
      ~ assign_private_dns_record = false -> true # forces replacement
    }
lookalike: |
  ~ create_vnic_details {
      ~ assign_private_dns_record = true -> false # forces replacement
    }
