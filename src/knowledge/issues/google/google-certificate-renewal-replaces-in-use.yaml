id: google-certificate-renewal-replaces-in-use
title: A renewed certificate can't replace one in use
types: [google_certificate_manager_certificate]
actions: [replace]
match:
  - path: self_managed
explanation: >-
  The provider deletes the certificate to load new PEM data, and the delete fails while a map entry refers to it. The
  API can update it in place.
remedy: Upgrade the provider, or put a hash of the certificate in its name and use `create_before_destroy`.
url: https://github.com/hashicorp/terraform-provider-google/issues/17312
alsoReported:
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/18257
example: |
  ~ self_managed {
      ~ pem_certificate = "old" -> "new" # forces replacement
    }
lookalike: |
  ~ description = "Web" -> "Shop"
