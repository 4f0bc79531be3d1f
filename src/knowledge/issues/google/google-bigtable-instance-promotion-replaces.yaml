id: google-bigtable-instance-promotion-replaces
title: A development instance can be promoted in place
types: [google_bigtable_instance]
actions: [replace]
match:
  - path: instance_type
    before: DEVELOPMENT
    after: PRODUCTION
explanation: >-
  Early providers destroy the instance, with its tables, for this. Bigtable can promote it as it stands.
remedy: Upgrade the provider before you apply this.
url: https://github.com/hashicorp/terraform-provider-google/issues/3416
example: |
  ~ instance_type = "DEVELOPMENT" -> "PRODUCTION" # forces replacement
lookalike: |
  ~ instance_type = "DEVELOPMENT" -> "PRODUCTION"
