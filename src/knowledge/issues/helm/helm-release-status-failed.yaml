id: helm-release-status-failed
title: The last upgrade failed, and will be tried again
types: [helm_release]
actions: [update]
match:
  - path: status
    before: [failed, FAILED]
class: real
explanation: >-
  This isn't bookkeeping: the release is in a failed state. Applying runs the upgrade again, with values that the plan
  may not show as changed because the failed run already stored them.
remedy: Find the cause with `helm history` first. `atomic = true` rolls a failed upgrade back.
url: https://github.com/hashicorp/terraform-provider-helm/issues/526
alsoReported:
  - https://github.com/hashicorp/terraform-provider-helm/issues/159
example: |
  ~ status = "failed" -> "deployed"
lookalike: |
  ~ timeout = 300 -> 600
