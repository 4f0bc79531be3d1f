id: cloudflare-r2-bucket-default-jurisdiction
title: An imported bucket lacks its default jurisdiction
types: [cloudflare_r2_bucket]
match:
  - path: jurisdiction
    before: { is: 'null' }
    after: default
  - path: location
    same: case
class: server-default
explanation: >-
  The import doesn't record `jurisdiction`, and the provider then adds its default, which is where the bucket already
  is. Early 5.x releases plan a new bucket for it.
remedy: Upgrade the provider, or add `jurisdiction` to `ignore_changes`.
url: https://github.com/cloudflare/terraform-provider-cloudflare/issues/5187
example: |
  + jurisdiction = "default"
lookalike: |
  + jurisdiction = "eu"
