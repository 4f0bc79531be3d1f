id: google-vpc-connector-max-throughput
title: A default throughput replaces the connector
types: [google_vpc_access_connector]
match:
  - path: max_throughput
    before: [400, 500, 600, 700, 800, 900, 1000]
    after: 300
    where:
      - { at: max_instances, after: { is: set }, orHidden: true }
  - path: min_throughput
    before: [300, 400, 500, 600, 700, 800, 900]
    after: 200
    where:
      - { at: min_instances, after: { is: set }, orHidden: true }
fixed: 6.0.0
explanation: >-
  The API works out throughput from the instance counts, at 100 Mbps each, while the provider defaults to 200 and 300.
  If the configuration sets only instance counts, the connector is replaced on every run and comes back the same.
remedy: Write the throughput that the state has, or upgrade to version 6, which has no defaults for it.
url: https://github.com/hashicorp/terraform-provider-google/issues/10244
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/15278
  - https://github.com/hashicorp/terraform-provider-google/issues/9331
  - https://github.com/hashicorp/terraform-provider-google/issues/12411
example: |2
    max_instances = 7
  ~ max_throughput = 700 -> 300 # forces replacement
lookalike: |
  ~ max_throughput = 300 -> 700 # forces replacement
