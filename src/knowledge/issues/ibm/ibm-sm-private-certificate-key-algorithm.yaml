id: ibm-sm-private-certificate-key-algorithm
title: >-
  `key_algorithm` replaces the certificate on every run
types: [ibm_sm_private_certificate]
actions: [replace]
match:
  - path: key_algorithm
    change: changed
    after: { matches: '.' }
fixed: 1.61.0
explanation: >-
  These providers mishandle `key_algorithm`, and delete and reissue the certificate on each apply although nothing was
  edited.
remedy: Upgrade the provider.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4978
example: |
  ~ key_algorithm = "RSA4096" -> "RSA2048" # forces replacement
lookalike: |
  ~ common_name = "a.example" -> "b.example" # forces replacement
