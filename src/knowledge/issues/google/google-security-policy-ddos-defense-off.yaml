id: google-security-policy-ddos-defense-off
title: Adaptive Protection that is off isn't returned
types: [google_compute_security_policy]
match:
  - path: adaptive_protection_config
    change: added
    after:
      {
        only: { layer_7_ddos_defense_config: { every: { only: { enable: { is: zero }, rule_visibility: STANDARD } } } },
      }
  - path: adaptive_protection_config.layer_7_ddos_defense_config.rule_visibility
    before: { is: zero }
    after: STANDARD
class: server-default
explanation: >-
  The API drops Adaptive Protection settings that equal its defaults, so the provider writes them again on every plan.
remedy: Leave the defaults out of the configuration, or upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-google/issues/12743
example: |
  ~ adaptive_protection_config {
      ~ layer_7_ddos_defense_config {
          + rule_visibility = "STANDARD"
        }
    }
lookalike: |
  ~ adaptive_protection_config {
      ~ layer_7_ddos_defense_config {
          + rule_visibility = "PREMIUM"
        }
    }
