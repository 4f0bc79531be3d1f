id: ibm-container-update-all-workers-alone
title: >-
  `update_all_workers` alone may update nothing
types: [ibm_container_vpc_cluster, ibm_container_cluster]
actions: [update]
match:
  - path: update_all_workers
    after: true
    where:
      - { at: /kube_version, changed: false }
      - { at: /patch_version, changed: false }
explanation: >-
  Turning this flag on is reported to update no workers. It is meant to take effect together with a change of version.
remedy: Change `kube_version` or `patch_version` in the same apply, and check the workers afterwards.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1952
example: |
  ~ update_all_workers = false -> true
lookalike: |
  ~ kube_version = "1.30" -> "1.31"
  ~ update_all_workers = false -> true
