id: aws-docdb-cluster-version-replaces
title: A version upgrade needn't replace a DocumentDB cluster
types: [aws_docdb_cluster]
actions: [replace]
match:
  - path: engine_version
    change: changed
    after: { matches: '^\d' }
explanation: >-
  DocumentDB upgrades a cluster in place, and so do current providers. Older ones replace it, and the new cluster
  starts empty.
remedy: Upgrade the provider, and set `allow_major_version_upgrade = true`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/34183
example: |
  ~ engine_version = "3.6.0" -> "5.0.0" # forces replacement
lookalike: |
  ~ engine_version = "3.6.0" -> "5.0.0"
