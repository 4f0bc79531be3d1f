id: google-org-policy-rule-order
title: Policy rules come back in another order
types: [google_org_policy_policy]
match:
  - path: '*spec.rules'
    same: order
class: cosmetic
fixed: 6.28.0
explanation: >-
  The rules of an organization policy are combined whatever their order, and the API returns them in its own.
remedy: Upgrade the provider, or put the rules with conditions first.
url: https://github.com/hashicorp/terraform-provider-google/issues/12363
example: |
  ~ spec {
      ~ rules {
          ~ enforce = "FALSE" -> "TRUE"
          ~ condition {
              ~ title = "test" -> "live"
            }
        }
      ~ rules {
          ~ enforce = "TRUE" -> "FALSE"
          ~ condition {
              ~ title = "live" -> "test"
            }
        }
    }
lookalike: |
  ~ spec {
      ~ rules {
          + allow_all = "TRUE"
          - deny_all = "TRUE" -> null
        }
    }
