id: helm-release-status-pending
title: Helm won't upgrade a release that is pending
types: [helm_release]
actions: [update]
match:
  - path: status
    before: { matches: '^pending-' }
class: real
alerts: [apply-may-fail]
explanation: >-
  An interrupted run leaves the release pending. Helm then refuses any upgrade, saying that another operation is in
  progress.
remedy: >-
  Make sure that nothing else is running, then `helm rollback`, or uninstall a release that never finished installing.
url: https://github.com/hashicorp/terraform-provider-helm/issues/398
example: |
  ~ status = "pending-upgrade" -> "deployed"
lookalike: |
  ~ status = "failed" -> "deployed"
