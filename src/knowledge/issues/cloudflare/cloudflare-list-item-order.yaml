id: cloudflare-list-item-order
title: Cloudflare returns a list's items in its own order
types: [cloudflare_list]
match:
  - path: item
    same: order
class: cosmetic
explanation: >-
  A list is a set of values, and Cloudflare sorts it. Providers that compare items by position show each as rewritten
  into another.
remedy: Upgrade the provider.
url: https://github.com/cloudflare/terraform-provider-cloudflare/issues/1827
alsoReported:
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/1831
example: |
  ~ item {
      ~ value {
          ~ ip = "192.0.2.1" -> "192.0.2.9"
        }
    }
  ~ item {
      ~ value {
          ~ ip = "192.0.2.9" -> "192.0.2.1"
        }
    }
lookalike: |
  ~ item {
      ~ value {
          ~ ip = "192.0.2.1" -> "192.0.2.9"
        }
    }
  ~ item {
      ~ value {
          ~ ip = "192.0.2.9" -> "192.0.2.7"
        }
    }
