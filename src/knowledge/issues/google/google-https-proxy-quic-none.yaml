id: google-https-proxy-quic-none
title: An unset QUIC override is `NONE`
types: [google_compute_target_https_proxy]
match:
  - path: quic_override
    before: NONE
    after: { is: zero }
  - path: quic_override
    before: { is: zero }
    after: NONE
class: server-default
explanation: >-
  `NONE` leaves the choice of QUIC to Google, as no value does. The API reports one or the other.
remedy: Upgrade the provider.
url: https://github.com/hashicorp/terraform-provider-google/issues/4859
example: |
  - quic_override = "NONE" -> null
lookalike: |
  - quic_override = "DISABLE" -> null
