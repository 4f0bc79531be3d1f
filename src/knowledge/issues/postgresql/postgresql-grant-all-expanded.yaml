id: postgresql-grant-all-expanded
title: PostgreSQL expands `ALL` into single privileges
types: [postgresql_grant, postgresql_default_privileges]
match:
  - path: privileges
    where:
      - { at: /privileges, after: ALL }
explanation: >-
  PostgreSQL stores each privilege by name, so `ALL` never matches what is read back. If the removed names are the full
  set for the object type, nothing changes; otherwise the role gains the rest.
remedy: List the privileges by name.
url: https://github.com/cyrilgdn/terraform-provider-postgresql/issues/32
alsoReported:
  - https://github.com/cyrilgdn/terraform-provider-postgresql/issues/571
  - https://github.com/cyrilgdn/terraform-provider-postgresql/issues/174
  - https://github.com/hashicorp/terraform-provider-postgresql/issues/166
  - https://github.com/hashicorp/terraform-provider-postgresql/issues/72
example: |
  ~ privileges = [
      - "SELECT",
      - "UPDATE",
      - "USAGE",
      + "ALL",
    ]
lookalike: |
  ~ privileges = [
      - "SELECT",
      - "UPDATE",
      - "USAGE",
      + "INSERT",
    ]
