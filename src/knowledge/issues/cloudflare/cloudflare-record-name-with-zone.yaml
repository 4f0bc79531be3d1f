id: cloudflare-record-name-with-zone
title: A record's name comes back with its zone
types: [cloudflare_record, cloudflare_dns_record]
match:
  - path: data.name
    before: { matches: '^{{after}}\.[^.]+\.(com|org|net|io|(co|com|org|net|ac|gov)\.[a-z]{2})$' }
  - path: name
    before: { matches: '^{{after}}\.[^.]+\.(com|org|net|io|(co|com|org|net|ac|gov)\.[a-z]{2})$' }
  - path: data.name
    before: { matches: '^[^.]+\.(com|org|net|io|(co|com|org|net|ac|gov)\.[a-z]{2})$' }
    after: '@'
  - path: name
    before: { matches: '^[^.]+\.(com|org|net|io|(co|com|org|net|ac|gov)\.[a-z]{2})$' }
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
  ~ name = "api.eu.staging" -> "api"
