id: google-vpc-connector-network-from-subnet
title: The API fills in a connector's network
types: [google_vpc_access_connector]
match:
  - path: network
    change: removed
    where:
      - { at: subnet.name, after: { is: set }, orHidden: true }
      - { at: ip_cidr_range, after: { is: zero }, orHidden: true }
class: server-default
assumption: The connector is given a `subnet`, which doesn't change.
fixed: 4.18.0
explanation: >-
  A connector on a subnet reports that subnet's network. The configuration has none, so the provider replaces the
  connector to remove it.
remedy: Upgrade the provider, or add `network` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-google/issues/11304
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/11352
  - https://github.com/terraform-google-modules/terraform-google-network/issues/357
example: |
  - network = "core" -> null # forces replacement
    # (1 unchanged block hidden)
lookalike: |
  ~ network = "core" -> "edge" # forces replacement
