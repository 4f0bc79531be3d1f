id: google-dns-zone-dnssec-off
title: A zone keeps its DNSSEC settings while DNSSEC is off
types: [google_dns_managed_zone]
match:
  - path: dnssec_config
    change: removed
    before: { has: { state: 'off' } }
class: server-default
fixed: 6.4.0
explanation: >-
  Cloud DNS can return a `dnssec_config` with its state off and default key settings. Removing the block changes
  nothing, and it comes back.
remedy: Upgrade the provider, or write `dnssec_config { state = "off" }`.
url: https://github.com/GoogleCloudPlatform/magic-modules/pull/11632
example: |
  - dnssec_config {
      - kind = "dns#managedZoneDnsSecConfig" -> null
      - state = "off" -> null
    }
lookalike: |
  - dnssec_config {
      - kind = "dns#managedZoneDnsSecConfig" -> null
      - state = "on" -> null
    }
