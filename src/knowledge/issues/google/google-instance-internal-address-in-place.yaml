id: google-instance-internal-address-in-place
title: The internal address changes only with the subnetwork
types: [google_compute_instance]
actions: [update]
match:
  - path: network_interface.network_ip
    change: changed
    where:
      - { at: subnetwork, changed: false, orHidden: true }
      - { at: network, changed: false, orHidden: true }
class: replacement
alerts: [silently-ignored]
fixed: 5.43.0
warnIfVersionUnknown: true
explanation: >-
  The provider sends a new `network_ip` only when the interface moves to another network or subnetwork. Otherwise the
  apply succeeds and the instance keeps its address.
remedy: Upgrade the provider, or apply with `-replace`.
url: https://github.com/hashicorp/terraform-provider-google/issues/16494
example: |
  ~ network_interface {
      ~ network_ip = "10.0.0.4" -> "10.0.0.9"
    }
lookalike: |
  ~ network_interface {
      ~ network_ip = "10.0.0.4" -> "10.0.1.9"
      ~ subnetwork = "apps" -> "data"
    }
