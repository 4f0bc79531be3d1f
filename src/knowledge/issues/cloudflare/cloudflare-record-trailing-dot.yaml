id: cloudflare-record-trailing-dot
title: Cloudflare strips the final dot from a host name
types: [cloudflare_dns_record, cloudflare_record]
match:
  - path: content
    same: trailing-dot
    before: { matches: '^[\w-]+(\.[\w-]+)+\.?$' }
    where:
      - { at: /type, after: [CNAME, MX, NS, PTR], orHidden: true }
  - path: value
    same: trailing-dot
    before: { matches: '^[\w-]+(\.[\w-]+)+\.?$' }
    where:
      - { at: /type, after: [CNAME, MX, NS, PTR], orHidden: true }
  - path: name
    same: trailing-dot
  - path: data.target
    same: trailing-dot
class: cosmetic
assumption: This isn't a TXT record.
explanation: >-
  Cloudflare stores host names without the final dot that certificate services put on them. Both sides name the same
  host.
remedy: Wrap the value in `trimsuffix(..., ".")`.
url: https://github.com/cloudflare/terraform-provider-cloudflare/issues/7286
alsoReported:
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/375
example: |
  ~ content = "_a1b2.acm-validations.aws" -> "_a1b2.acm-validations.aws."
    # (4 unchanged attributes hidden)
lookalike: |
  ~ content = "_a1b2.acm-validations.aws" -> "_c3d4.acm-validations.aws."
