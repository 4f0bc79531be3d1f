id: ibm-is-security-group-rule-protocol-in-place
title: A rule's protocol can't be edited
types: [ibm_is_security_group_rule]
actions: [update]
match:
  - path: tcp
    change: removed
    where:
      - { at: /protocol, changed: false }
      - { at: /port_min, changed: false }
  - path: udp
    change: removed
    where:
      - { at: /protocol, changed: false }
      - { at: /port_min, changed: false }
  - path: icmp
    change: removed
    where:
      - { at: /protocol, changed: false }
      - { at: /port_min, changed: false }
class: replacement
alerts: [silently-ignored]
fixed: 1.1.0
explanation: >-
  The API fixes a rule's protocol at creation. These providers plan dropping the block as an update, and the rule
  stays as it was.
remedy: Replace the rule on purpose.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/765
alsoReported:
  - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/997
example: |
  - tcp {
      - port_max = 80 -> null
      - port_min = 80 -> null
    }
lookalike: |
  ~ tcp {
      ~ port_max = 80 -> 81
    }
