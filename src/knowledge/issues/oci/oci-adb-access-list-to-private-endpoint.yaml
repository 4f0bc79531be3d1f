id: oci-adb-access-list-to-private-endpoint
title: Moving to a private endpoint in one step is reported to fail
types: [oci_database_autonomous_database]
actions: [update]
match:
  - path: whitelisted_ips
    change: removed
    where:
      - { at: /nsg_ids, changed: true }
explanation: Swapping the access list for network security groups in a single apply is reported to end in an error.
remedy: Check the database in the console before running it again, or make the two changes separately.
url: https://github.com/oracle/terraform-provider-oci/issues/1801
example: |
  ~ nsg_ids = [
      + "ocid1.networksecuritygroup.oc1.iad.db",
    ]
  ~ whitelisted_ips = [
      - "192.0.2.1",
    ]
lookalike: |
  ~ whitelisted_ips = [
      - "192.0.2.1",
    ]
