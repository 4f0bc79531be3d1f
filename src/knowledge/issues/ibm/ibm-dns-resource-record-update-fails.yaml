id: ibm-dns-resource-record-update-fails
title: Updating a private DNS record fails on an old provider
types: [ibm_dns_resource_record]
actions: [update]
match:
  - path: ttl
    change: changed
explanation: >-
  Provider 1.4.0 sends the record's name with the update, and the API rejects it as a forbidden property. Later
  releases apply the same diff properly.
remedy: Upgrade the provider.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1331
example: |
  ~ ttl = 3600 -> 600
lookalike: |
  ~ type = "A" -> "AAAA" # forces replacement
