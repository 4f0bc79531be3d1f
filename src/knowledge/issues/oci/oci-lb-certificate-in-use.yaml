id: oci-lb-certificate-in-use
title: A certificate that a listener uses can't be deleted
types: [oci_load_balancer_certificate]
actions: [replace]
match:
  - path: public_certificate
    where:
      - { at: /certificate_name, changed: false }
  - path: private_key
    where:
      - { at: /certificate_name, changed: false }
  - path: ca_certificate
    where:
      - { at: /certificate_name, changed: false }
alerts: [apply-may-fail]
assumption: A listener or backend set uses the certificate.
explanation: >-
  New contents replace the certificate under the same name. OCI refuses to delete it while a listener or backend set
  refers to it, and won't hold two of one name.
remedy: Give each version a new `certificate_name`, and set `create_before_destroy = true`.
url: https://github.com/oracle/terraform-provider-oci/issues/1661
alsoReported:
  - https://github.com/oracle/terraform-provider-oci/issues/448
example: |
  ~ public_certificate = "old" -> "new" # forces replacement
lookalike: |
  ~ certificate_name = "web-1" -> "web-2" # forces replacement
  ~ public_certificate = "old" -> "new" # forces replacement
