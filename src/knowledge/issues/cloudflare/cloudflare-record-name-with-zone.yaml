id: cloudflare-record-name-with-zone
title: A record's name comes back with its zone
types: [cloudflare_record, cloudflare_dns_record]
match:
  - path: data.name
    before: { matches: '^{{after}}\.[^.]+\.((co|com|org|net|ac|gov)\.)?[a-z]+$' }
  - path: name
    before: { matches: '^{{after}}\.[^.]+\.((co|com|org|net|ac|gov)\.)?[a-z]+$' }
  - path: name
    before: { matches: '^[^.]+\.((co|com|org|net|ac|gov)\.)?[a-z]+$' }
    after: '@'
  - path: data.name
    before: { matches: '^[^.]+\.((co|com|org|net|ac|gov)\.)?[a-z]+$' }
    after: '@'
class: cosmetic
assumption: The rest of the old name is the zone's own name.
explanation: >-
  Cloudflare returns a record's full name, while the configuration gives it relative to the zone or as `@`. Both name
  the same record.
remedy: Write the full name.
url: https://github.com/cloudflare/terraform-provider-cloudflare/issues/2681
alsoReported:
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/5440
example: |
  ~ data {
      ~ name = "chat.example.org" -> "chat"
    }
lookalike: |
  ~ data {
      ~ name = "chat.example.org" -> "talk"
    }
