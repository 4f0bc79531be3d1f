id: cloudflare-dns-record-computed-churn
title: Computed attributes turn unknown on any update
types: [cloudflare_dns_record]
actions: [update]
match:
  - path: '*_on'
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
    before: { is: empty }
    after: { is: unknown }
  - path: settings
    before: { only: {} }
    after: { is: unknown }
  - path: settings.*
    before: { is: zero }
    after: { is: unknown }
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
    after: false
  - path: data.*
    before: { is: 'null' }
    after: 0
class: server-default
assumption: The configuration doesn't compute these values from another change.
introduced: 5.0.0
explanation: >-
  Any update turns the attributes that Cloudflare computes unknown, which doesn't alter the record. Early 5.x releases
  also fill unset options with zeros, and so plan an update of every record.
remedy: >-
  If nothing else about the record changes, upgrade to a recent 5.x release.
url: https://github.com/cloudflare/terraform-provider-cloudflare/issues/5517
alsoReported:
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/5858
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/5383
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/5411
example: |
  ~ modified_on = "2026-05-04T08:00:00Z" -> (known after apply)
  ~ proxiable = true -> (known after apply)
lookalike: |
  ~ settings = {
      ~ ipv4_only = true -> (known after apply)
    }
