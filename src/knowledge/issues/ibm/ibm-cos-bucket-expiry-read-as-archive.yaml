id: ibm-cos-bucket-expiry-read-as-archive
title: An expiry rule is read as an archive rule
types: [ibm_cos_bucket]
actions: [update]
match:
  - path: archive_rule
    change: removed
    before: { has: { days: 0, type: { is: zero } } }
class: real
explanation: >-
  Providers from late 2020 read an expiration rule made outside Terraform as an `archive_rule` of 0 days. Removing it
  deletes the bucket's real expiration rules.
remedy: Upgrade the provider, and write the rule as an `expire_rule` before applying.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2068
example: |
  - archive_rule {
      - days = 0 -> null
      - enable = true -> null
      - rule_id = "old-logs" -> null
    }
lookalike: |
  - archive_rule {
      - days = 30 -> null
      - enable = true -> null
      - type = "GLACIER" -> null
    }
