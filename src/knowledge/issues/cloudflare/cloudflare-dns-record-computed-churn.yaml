id: cloudflare-dns-record-computed-churn
title: Early 5.x releases plan every record as changed
types: [cloudflare_dns_record]
actions: [update]
match:
  - path: created_on
    after: { is: unknown }
    where:
      - { at: /id, changed: false }
  - path: modified_on
    after: { is: unknown }
    where:
      - { at: /id, changed: false }
  - path: comment_modified_on
    after: { is: unknown }
    where:
      - { at: /id, changed: false }
  - path: tags_modified_on
    after: { is: unknown }
    where:
      - { at: /id, changed: false }
  - path: meta
    after: { is: unknown }
    where:
      - { at: /id, changed: false }
  - path: proxiable
    after: { is: unknown }
    where:
      - { at: /id, changed: false }
  - path: settings
    after: { is: unknown }
    where:
      - { at: /id, changed: false }
  - path: settings.*
    after: { is: unknown }
    where:
      - { at: /id, changed: false }
  - path: comment
    before: { is: empty }
    after: { is: unknown }
  - path: data
    before: { is: empty }
    after: { is: unknown }
  - path: tags
    before: { is: empty }
    after: { is: unknown }
  - path: content
    after: { is: unknown }
    where:
      - { at: /data, before: { is: set }, after: { is: set } }
  - path: settings.*
    before: { is: 'null' }
    after: [0, false]
  - path: data.*
    before: { is: 'null' }
    after: [0, false]
class: server-default
assumption: The configuration doesn't compute these values from another change.
introduced: 5.0.0
explanation: >-
  The provider fills unset options with zeros, which counts as an update, and every attribute that Cloudflare computes
  then turns unknown. None of that alters the record.
remedy: Upgrade to a recent 5.x release.
url: https://github.com/cloudflare/terraform-provider-cloudflare/issues/5517
alsoReported:
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/5858
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/5383
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/5411
example: |
  ~ modified_on = "2026-05-04T08:00:00Z" -> (known after apply)
  ~ proxiable = true -> (known after apply)
lookalike: |
  ~ proxied = true -> false
