id: ibm-kms-key-endpoint-type-replaces
title: The endpoint type replaces the key
types: [ibm_kms_key]
actions: [replace]
match:
  - path: endpoint_type
    synonyms: [[public, private]]
class: cosmetic
fixed: 1.54.0
explanation: >-
  `endpoint_type` only picks the URL through which the provider reaches Key Protect, and isn't part of the key. These
  providers can read it back wrongly, and destroy the key to change it.
remedy: >-
  Do not apply: data under the key would be lost. Upgrade the provider.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2309
alsoReported:
  - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2482
  - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4536
example: |
  ~ endpoint_type = "public" -> "private" # forces replacement
lookalike: |
  ~ key_name = "a" -> "b" # forces replacement
