id: docker-container-default-network-mode
title: '`bridge` is the default network mode'
types: [docker_container]
match:
  - path: network_mode
    before: [bridge, default]
    after: { is: zero }
  - path: network_mode
    synonyms: [[bridge, default]]
class: server-default
explanation: >-
  Newer Docker engines report `bridge` for a container that named no network mode. The new container would get the same,
  and be replaced again.
remedy: Write `network_mode = "bridge"`, or upgrade the provider.
url: https://github.com/kreuzwerker/terraform-provider-docker/issues/603
example: |
  - network_mode = "bridge" -> null # forces replacement
lookalike: |
  - network_mode = "host" -> null # forces replacement
