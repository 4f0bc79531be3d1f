id: ibm-cis-dns-record-update-ignored
title: A CIS DNS record isn't updated
types: [ibm_cis_dns_record]
actions: [update]
match:
  - path: name
    change: changed
alerts: [silently-ignored]
fixed: 1.4.0
explanation: These providers write the change to the state and leave the record in CIS as it was.
remedy: Upgrade the provider, or replace the record.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1180
example: |
  ~ name = "www" -> "web"
lookalike: |
  ~ ttl = 120 -> 300
