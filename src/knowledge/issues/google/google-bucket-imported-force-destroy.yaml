id: google-bucket-imported-force-destroy
title: An import doesn't set `force_destroy`
types: [google_storage_bucket]
match:
  - path: force_destroy
    before: { is: 'null' }
    after: false
class: server-default
explanation: >-
  This flag exists only in the provider, so an import has nothing to read. Applying stores the default and leaves the
  bucket as it is.
remedy: Apply once.
url: https://github.com/hashicorp/terraform-provider-google/issues/1161
example: |
  + force_destroy = false
lookalike: |
  ~ force_destroy = false -> true
