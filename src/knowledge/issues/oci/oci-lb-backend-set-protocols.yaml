id: oci-lb-backend-set-protocols
title: Changing TLS protocols is reported to fail
types: [oci_load_balancer_backend_set]
actions: [update]
match:
  - path: ssl_configuration.protocols
    where:
      - { at: cipher_suite_name, changed: false }
explanation: >-
  The update of a backend set's TLS versions is reported to end in an error. OCI requires the cipher suite to suit
  every listed version, and this plan keeps the old suite.
remedy: Set a `cipher_suite_name` that fits the new protocols in the same change.
url: https://github.com/oracle/terraform-provider-oci/issues/2139
example: |
  ~ ssl_configuration {
      ~ protocols = [
            "TLSv1.2",
          + "TLSv1.3",
        ]
    }
lookalike: |
  ~ ssl_configuration {
      ~ verify_depth = 1 -> 3
    }
