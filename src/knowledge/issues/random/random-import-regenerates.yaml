id: random-import-regenerates
title: An imported value is generated anew
types: [random_password, random_string]
actions: [replace]
match:
  - path: special
    before: true
    after: false
  - path: upper
    before: true
    after: false
  - path: lower
    before: true
    after: false
  - path: numeric
    before: true
    after: false
  - path: number
    before: true
    after: false
  - path: length
    change: added
  - path: override_special
    change: added
  - path: special
    change: added
  - path: upper
    change: added
  - path: lower
    change: added
  - path: numeric
    change: added
  - path: number
    change: added
  - path: min_*
    change: added
explanation: >-
  An import records the value with default settings, or with none on older providers. Any difference from the
  configuration generates a new value, and everything that uses it changes too.
remedy: If the value was imported, add these arguments to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-random/issues/106
alsoReported:
  - https://github.com/hashicorp/terraform-provider-random/issues/552
  - https://github.com/hashicorp/terraform-provider-random/issues/119
  - https://github.com/hashicorp/terraform-provider-random/issues/302
example: |
  ~ special = true -> false # forces replacement
lookalike: |
  ~ length = 16 -> 32 # forces replacement
