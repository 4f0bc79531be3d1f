id: oci-lb-cipher-suite-import
title: An import doesn't read the ciphers
types: [oci_load_balancer_ssl_cipher_suite]
actions: [replace]
match:
  - path: ciphers
    where:
      - { at: /ciphers, before: { is: empty } }
fixed: 4.2.0
explanation: >-
  These providers don't read `ciphers` back, so an imported suite seems to have none and is replaced. The plan doesn't
  show whether the suite already holds this list.
remedy: Upgrade the provider.
url: https://github.com/oracle/terraform-provider-oci/issues/1180
example: |
  + ciphers = [ # forces replacement
      + "AES256-SHA256",
    ]
lookalike: |
  ~ ciphers = [ # forces replacement
        "AES128-SHA256",
      + "AES256-SHA256",
    ]
