id: oci-db-system-fixed-shape-core-count
title: A smaller shape keeps the old core count
types: [oci_database_db_system]
actions: [update]
match:
  - path: shape
    before: { matches: '^VM\.Standard2\.(2|4|8|16|24)$' }
    after: VM.Standard2.1
    where:
      - { at: /cpu_core_count, changed: false }
  - path: shape
    before: { matches: '^VM\.Standard2\.(4|8|16|24)$' }
    after: VM.Standard2.2
    where:
      - { at: /cpu_core_count, changed: false }
  - path: shape
    before: { matches: '^VM\.Standard2\.(8|16|24)$' }
    after: VM.Standard2.4
    where:
      - { at: /cpu_core_count, changed: false }
  - path: shape
    before: { matches: '^VM\.Standard2\.(16|24)$' }
    after: VM.Standard2.8
    where:
      - { at: /cpu_core_count, changed: false }
  - path: shape
    before: { matches: '^VM\.Standard2\.(24)$' }
    after: VM.Standard2.16
    where:
      - { at: /cpu_core_count, changed: false }
explanation: >-
  The provider sends the core count from the state along with the new shape. It is more than the smaller shape has,
  and the report fails with a 400.
remedy: Set `cpu_core_count` to the cores of the new shape.
url: https://github.com/oracle/terraform-provider-oci/issues/1026
example: |
  ~ shape = "VM.Standard2.4" -> "VM.Standard2.2"
lookalike: |
  ~ shape = "VM.Standard2.2" -> "VM.Standard2.4"
