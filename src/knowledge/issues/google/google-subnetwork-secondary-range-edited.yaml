id: google-subnetwork-secondary-range-edited
title: A secondary range can't be edited in one request
types: [google_compute_subnetwork]
actions: [update]
match:
  - path: secondary_ip_range.ip_cidr_range
    change: changed
    after: { not: { is: unknown } }
  - path: secondary_ip_range.range_name
    change: changed
    after: { not: { is: unknown } }
alerts: [apply-may-fail]
fixed: 7.27.0
explanation: >-
  The API treats an edited or renamed secondary range as one removed and one added, and rejects a request that does
  both. Later providers send two requests, which still fails for a range in use.
remedy: Remove the old range in one apply and add the new one in the next.
url: https://github.com/hashicorp/terraform-provider-google/issues/2570
alsoReported:
  - https://github.com/terraform-google-modules/terraform-google-project-factory/issues/75
example: |
  ~ secondary_ip_range {
      ~ ip_cidr_range = "10.8.0.0/20" -> "10.9.0.0/20"
        range_name = "services"
    }
lookalike: |
  + secondary_ip_range {
      + ip_cidr_range = "10.9.0.0/20"
      + range_name = "services"
    }
