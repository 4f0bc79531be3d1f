id: google-vpc-connector-instances-replace
title: New instance counts rebuild the connector
types: [google_vpc_access_connector]
actions: [replace]
match:
  - path: '*_instances'
    change: grows
  - path: machine_type
    change: changed
    after: { not: { is: unknown } }
fixed: 6.34.0
explanation: >-
  Google can resize a connector in use, but these providers delete it first. Serverless traffic to the network stops
  until the new one is ready.
remedy: Upgrade the provider, or resize with `gcloud` and then write the same values.
url: https://github.com/terraform-google-modules/terraform-google-network/issues/547
example: |
  ~ max_instances = 3 -> 6 # forces replacement
lookalike: |
  ~ ip_cidr_range = "10.8.0.0/28" -> "10.9.0.0/28" # forces replacement
