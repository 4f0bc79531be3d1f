id: ibm-event-streams-broker-order
title: The brokers are listed in another order
types: [ibm_event_streams_topic]
match:
  - path: kafka_brokers_sasl
    same: order
class: cosmetic
explanation: >-
  `kafka_brokers_sasl` is a read-only list of bootstrap addresses, and their order means nothing.
remedy: >-
  Upgrade the provider, which sorts the list.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3199
alsoReported:
  - https://github.com/IBM-Cloud/terraform-provider-ibm/pull/5620
example: |
  ~ kafka_brokers_sasl = [
      - "b1.example:9093",
        "b0.example:9093",
      + "b1.example:9093",
    ]
lookalike: |
  ~ kafka_brokers_sasl = [
        "b0.example:9093",
      + "b1.example:9093",
    ]
