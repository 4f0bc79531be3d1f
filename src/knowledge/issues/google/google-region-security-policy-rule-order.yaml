id: google-region-security-policy-rule-order
title: Priority, not position, orders these rules
types: [google_compute_region_security_policy]
match:
  - path: rules
    same: order
class: cosmetic
explanation: >-
  The provider compares the rules by position, while Cloud Armor evaluates them by `priority`.
remedy: Write the rules in order of priority, or use `google_compute_region_security_policy_rule`.
url: https://github.com/hashicorp/terraform-provider-google/issues/21747
example:
  {
    before: { rules: [{ priority: 1, action: allow }, { priority: 2, action: deny }] },
    after: { rules: [{ priority: 2, action: deny }, { priority: 1, action: allow }] },
  }
lookalike:
  {
    before: { rules: [{ priority: 1, action: allow }, { priority: 2, action: deny }] },
    after: { rules: [{ priority: 1, action: deny }, { priority: 2, action: allow }] },
  }
