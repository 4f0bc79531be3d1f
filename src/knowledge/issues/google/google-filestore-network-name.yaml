id: google-filestore-network-name
title: Filestore returns its network by name
types: [google_filestore_instance]
match:
  - path: networks.network
    same: short-name
class: cosmetic
assumption: The network is in the instance's own project.
explanation: >-
  The API shortens a network's id or link to its name. It is the same network, but the provider replaces the instance
  and its files.
remedy: Pass the network's `name`.
url: https://github.com/hashicorp/terraform-provider-google/issues/16548
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/11956
example: |
  ~ networks {
      ~ network = "core" -> "projects/acme/global/networks/core" # forces replacement
    }
lookalike: |
  ~ networks {
      ~ network = "core" -> "projects/acme/global/networks/edge" # forces replacement
    }
