id: cloudflare-tunnel-import-replaces
title: An imported tunnel is replaced over what can't be read
types: [cloudflare_zero_trust_tunnel_cloudflared, cloudflare_tunnel, cloudflare_argo_tunnel]
actions: [replace]
match:
  - path: secret
    change: added
  - path: tunnel_secret
    change: added
  - path: config_src
    change: added
explanation: >-
  The API doesn't return a tunnel's secret, and some releases don't read `config_src`. The provider sees them as new and
  replaces the tunnel, which disconnects every connector.
remedy: Add `config_src` and the secret to `ignore_changes`.
url: https://github.com/cloudflare/terraform-provider-cloudflare/issues/3950
alsoReported:
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/1439
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/5488
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/5450
example: |
  + config_src = "cloudflare" # forces replacement
lookalike: |
  ~ account_id = "a1" -> "b2" # forces replacement
