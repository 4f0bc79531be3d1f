id: google-security-policy-empty-rule-blocks
title: Cloud Armor returns empty blocks in a rule
types: [google_compute_security_policy]
match:
  - path: rule.preconfigured_waf_config
    change: removed
    before: { only: {} }
  - path: rule.match.expr_options
    change: removed
    before: { only: { recaptcha_options: { every: { only: {} } } } }
class: server-default
explanation: >-
  The API adds empty WAF and reCAPTCHA settings to rules that have none. Rules are a set, so each such rule is printed
  as removed and added again.
remedy: Upgrade the provider to 6.14.0 or later.
url: https://github.com/hashicorp/terraform-provider-google/issues/18596
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/9084
  - https://github.com/hashicorp/terraform-provider-google/issues/16882
  - https://github.com/hashicorp/terraform-provider-google/issues/13863
example: |
  ~ rule {
        priority = 1000
      - preconfigured_waf_config {
        }
    }
lookalike: |
  ~ rule {
        priority = 1000
      - preconfigured_waf_config {
          - exclusion {
              - target_rule_set = "sqli-v33-stable" -> null
            }
        }
    }
