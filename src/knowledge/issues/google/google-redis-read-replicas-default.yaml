id: google-redis-read-replicas-default
title: A new default for read replicas
types: [google_redis_instance]
match:
  - path: read_replicas_mode
    before: { is: zero }
    after: READ_REPLICAS_DISABLED
class: server-default
fixed: 4.17.0
explanation: >-
  Older instances report no replica mode, which means that read replicas are off. The provider filled in a default that
  says the same, and replaces the instance for it.
remedy: Don't apply. Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-google/issues/11425
example: |
  + read_replicas_mode = "READ_REPLICAS_DISABLED" # forces replacement
lookalike: |
  + read_replicas_mode = "READ_REPLICAS_ENABLED" # forces replacement
