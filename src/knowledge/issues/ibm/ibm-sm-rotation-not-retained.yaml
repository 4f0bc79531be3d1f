id: ibm-sm-rotation-not-retained
title: A secret's rotation interval isn't kept
types: [ibm_sm_username_password_secret]
actions: [update]
match:
  - path: rotation.interval
    before: { is: zero }
    after: { is: set }
  - path: rotation.unit
    before: { is: zero }
    after: { is: set }
explanation: With provider 1.51, a secret is reported not to keep the `interval` and `unit` of its rotation.
remedy: If these lines return after an apply, upgrade the provider, and check the secret's rotation in the console.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4611
example: |
  ~ rotation {
      ~ interval = 0 -> 30
    }
lookalike: |
  ~ rotation {
      ~ interval = 60 -> 30
    }
