id: google-node-pool-version-auto-upgrade
title: A pinned version fights auto-upgrade
types: [google_container_node_pool]
actions: [update]
match:
  - path: version
    change: shrinks
    where:
      - { at: management.auto_upgrade, after: true, orHidden: true }
explanation: >-
  With `auto_upgrade` on, GKE moves the pool past the version in the configuration. Applying recreates every node at the
  older one, or fails once GKE has withdrawn it.
remedy: Leave `version` out for a pool that upgrades itself.
url: https://github.com/hashicorp/terraform-provider-google/issues/10352
example: |
  ~ version = "1.30.5-gke.1014001" -> "1.29.8-gke.1096000"
    # (3 unchanged blocks hidden)
lookalike: |
  ~ version = "1.29.8-gke.1096000" -> "1.30.5-gke.1014001"
    # (3 unchanged blocks hidden)
