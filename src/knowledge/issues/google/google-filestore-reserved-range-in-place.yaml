id: google-filestore-reserved-range-in-place
title: A Filestore instance keeps its address range for life
types: [google_filestore_instance]
actions: [update]
match:
  - path: networks.reserved_ip_range
    before: { matches: '/\d+$' }
    after: { matches: '/\d+$' }
class: replacement
fixed: 3.87.0
warnIfVersionUnknown: true
explanation: >-
  The range can't be changed on an existing instance, although these providers plan it as an update.
remedy: Back up the share and replace the instance on purpose.
url: https://github.com/hashicorp/terraform-provider-google/issues/10117
example: |
  ~ networks {
      ~ reserved_ip_range = "10.30.0.0/29" -> "10.40.0.0/29"
    }
lookalike: |
  ~ file_shares {
      ~ capacity_gb = 1024 -> 2048
    }
