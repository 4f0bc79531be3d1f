id: google-certificate-map-entry-hostname-in-place
title: A map entry's hostname can't be updated
types: [google_certificate_manager_certificate_map_entry]
actions: [update]
match:
  - path: hostname
  - path: matcher
class: replacement
alerts: [apply-may-fail]
fixed: 4.59.0
warnIfVersionUnknown: true
explanation: >-
  Certificate Manager answers `paths not permitted to be updated` for `hostname` and `matcher`.
remedy: Upgrade the provider, or apply with `-replace`.
url: https://github.com/GoogleCloudPlatform/magic-modules/pull/7448
example: |
  ~ hostname = "www.example.com" -> "shop.example.com"
lookalike: |
  ~ description = "Web" -> "Shop"
