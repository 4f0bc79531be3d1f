id: cloudflare-record-value-to-content
title: '`content` is the new name of `value`'
types: [cloudflare_record]
match:
  - path: content
    before: { is: zero }
    where:
      - { at: /value, before: { matches: '^{{after}}$' } }
  - path: value
    after: { is: zero }
    where:
      - { at: /content, after: { matches: '^{{before}}$' } }
class: cosmetic
explanation: >-
  Late 4.x releases deprecate `value` in favour of `content`. The same text moves from one argument to the other, and
  the record stays as it is.
remedy: Write `content` in the configuration and apply once.
url: https://github.com/cloudflare/terraform-provider-cloudflare/issues/4684
example: |
  + content = "198.51.100.9"
  - value = "198.51.100.9" -> null
lookalike: |
  + content = "198.51.100.10"
  - value = "198.51.100.9" -> null
